// With DATABASE_URL (an empty database, as a superuser) this is the large campaign; without, a PARME-sized one, embedded.
import { setTimeout as delay } from 'node:timers/promises';
import { populate, type Scenario } from '../load/populate.js';
import { withServer } from '../load/server.js';
import { type Timings, Volunteer } from '../load/volunteer.js';

export const slow = true;

const POSTGRES: Scenario = { sentences: 1_000_000, translations: 400_000, volunteers: 500 };
const EMBEDDED: Scenario = { sentences: 20_000, translations: 40_000, volunteers: 100 };
const SECONDS_BETWEEN_ACTIONS = 5;
const PACED_SECONDS = 40;
const FLAT_OUT = { seconds: 8, volunteers: 16 };

function printTimings(timings: Timings): void {
  const rows = [...timings].map(([name, times]) => {
    const at = (share: number): number =>
      Number(times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1].toFixed(1));
    return [
      name,
      { requests: times.length, 'median ms': at(0.5), '95th percentile ms': at(0.95), 'slowest ms': at(1) },
    ];
  });
  console.table(Object.fromEntries(rows));
}

/** Actions start on a fixed schedule, so a slow answer does not thin the load. */
async function paced(url: string, volunteers: number): Promise<void> {
  const timings: Timings = new Map();
  const start = performance.now();
  const every = async (phase: number, act: (turn: number) => Promise<unknown>): Promise<void> => {
    for (let turn = 0; turn < PACED_SECONDS / SECONDS_BETWEEN_ACTIONS; turn++) {
      await delay(Math.max(0, start + (turn + phase) * SECONDS_BETWEEN_ACTIONS * 1000 - performance.now()));
      await act(turn);
    }
  };
  const coordinator = new Volunteer(url, volunteers + 1, timings);
  await Promise.all([
    every(0.5, () => coordinator.call('dashboard', 'dashboard')),
    ...Array.from({ length: volunteers }, (_, index) => {
      const volunteer = new Volunteer(url, index + 1, timings);
      // A translation takes two reviews.
      return every(index / volunteers, (turn) =>
        (turn + index) % 3 === 0 ? volunteer.translate() : volunteer.review(),
      );
    }),
  ]);
  printTimings(timings);
}

async function flatOut(url: string): Promise<void> {
  const timings: Timings = new Map();
  const end = performance.now() + FLAT_OUT.seconds * 1000;
  await Promise.all(
    Array.from({ length: FLAT_OUT.volunteers }, async (_, index) => {
      const volunteer = new Volunteer(url, index + 1, timings);
      while (performance.now() < end) await volunteer.translate();
    }),
  );
  console.log(
    `${Math.round(timings.get('submit')!.length / FLAT_OUT.seconds)} translations saved a second, by ${FLAT_OUT.volunteers} volunteers who never pause, claims included`,
  );
}

export function run(): Promise<void> {
  const { DATABASE_URL } = process.env;
  const scenario = DATABASE_URL ? POSTGRES : EMBEDDED;
  console.log(DATABASE_URL ? 'PostgreSQL' : 'Embedded', scenario);
  return withServer(
    (folder) => populate({ DATABASE_URL, HAMZABAN_DATA: folder }, scenario),
    async ({ url }) => {
      await flatOut(url);
      await paced(url, scenario.volunteers);
    },
  );
}
