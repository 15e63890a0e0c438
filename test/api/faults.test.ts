import { execFileSync, spawnSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import pg from 'pg';
import { describe, expect, it, onTestFinished } from 'vitest';
import { RequestRate } from '../../api/access/request-rate.js';
import { seededRandom } from '../../corpus/random.js';
import { createCampaign, GILAKI, PASSWORD } from '../support/client.js';
import { asTsv, corpusRows } from '../support/corpus-campaign.js';
import { scratch } from '../support/files.js';
import { startPostgres } from '../support/postgres.js';
import { firstAdministrator, startProcess } from '../support/process.js';
import { freshDatabase, ids, onPostgres } from '../support/server.js';

/** Raise it for a longer trial. */
const KILL_ROUNDS = Number(process.env.KILL_ROUNDS ?? 3);

async function started(args: string[], env: object) {
  const running = await startProcess(args, env);
  onTestFinished(() => running.stop('SIGKILL'));
  return running;
}

/** A served campaign with sentences on offer, which a fixed set gives without a model. */
async function served(
  sentences: number,
  { postgres = undefined as string | undefined, args = ['serve'], env: more = {} } = {},
) {
  const { env, remove } = await freshDatabase(postgres);
  onTestFinished(remove);
  const server = await started(args, { ...env, ...more });
  const made = await createCampaign(await firstAdministrator(server), { languages: [GILAKI] });
  const uploadIds = [await made.coordinator.upload(made.at, 'set.tsv', asTsv(corpusRows(0, sentences)))];
  await made.coordinator.post(`${made.at}/fixed-sets`, { name: 'All', uploadIds });
  return { ...made, server, env };
}

it(
  'loses no acknowledged translation or vote when the server is killed under load',
  { timeout: 60_000 * KILL_ROUNDS },
  async () => {
    const made = await served(150 * KILL_ROUNDS + 500);
    const people = await made.joinMany(4);
    const acknowledged = new Map<number, { text: string; approvals: number }>();
    const random = seededRandom(1);
    let { server } = made;
    for (let round = 0; round < KILL_ROUNDS; round++) {
      const before = acknowledged.size;
      const working = people.map(async (person, seat) => {
        for (;;) {
          const [{ id }] = await person.claim(1);
          const translation = await person.translate(id, `متن ${id}`);
          const record = { text: `متن ${id}`, approvals: 0 };
          acknowledged.set(translation.id, record);
          await people[(seat + 1) % people.length].vote(translation);
          record.approvals = 1;
        }
      });
      const ended = Promise.allSettled(working);
      while (acknowledged.size < before + 4) await Promise.race([delay(5), ...working]);
      await delay(random() * 200);
      await server.stop('SIGKILL');
      await ended;
      server = await started(['serve'], made.env);
      for (const person of people) person.url = server.url;
    }
    for (const [id, { text, approvals }] of acknowledged) {
      const stored = await people[0].read({ id });
      expect([stored.revisions[0].text, stored.approvals >= approvals]).toEqual([text, true]);
    }
    expect(await server.stop()).toBe(0);
  },
);

it('logs requests and counts them, without a secret or a name', async () => {
  const { at, coordinator, join, server } = await served(1, { env: { HAMZABAN_LOG: 'requests' } });
  const { path } = await coordinator.post(`${at}/invites`, {});
  await coordinator.get(`/invitations/${path.split('/')[2]}`);
  const person = await join({ realName: 'Private Name' });
  const metrics = String(await coordinator.get('/metrics'));
  expect(metrics).toContain('hamzaban_request_seconds_count{method="POST",route="/api/join",status="200"} 1');
  await server.stop();
  const logged = server
    .output()
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line).message);
  expect(logged).toContainEqual(expect.objectContaining({ route: '/api/invitations/:token', status: 200 }));
  const secrets = [
    path.split('/')[2],
    PASSWORD,
    'Private Name',
    person.username,
    person.headers.cookie.split('=')[1],
  ];
  expect(secrets.filter((secret) => (server.output() + metrics).includes(secret))).toEqual([]);
});

it("limits an address's requests for a minute, and not those of accounts behind it", () => {
  const rate = new RequestRate();
  for (let request = 0; request < 3000; request++) rate.count(undefined, 'village', 0);
  expect(() => rate.count(undefined, 'village', 0)).toThrow(/Too many requests/);
  expect(() => [rate.count(7, 'village', 0), rate.count(undefined, 'village', 60_000)]).not.toThrow();
});

it.runIf(!onPostgres)(
  'a full disk gives a clear error, and the server recovers when there is room',
  async ({ skip }) => {
    const disk = scratch();
    skip(
      spawnSync('mount', ['-t', 'tmpfs', '-o', 'size=160m', 'tmpfs', disk]).status !== 0,
      'needs the right to mount a small disk',
    );
    onTestFinished(() => void execFileSync('umount', ['--lazy', disk]));
    const { join } = await served(2, { env: { HAMZABAN_DATA: joinPath(disk, 'data') } });
    const person = await join();
    const [first, second] = await person.claim();
    const saved = await person.translate(first.id, 'یک');
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(joinPath(disk, 'filler'), Buffer.alloc(bavail * bsize));
    await expect(person.translate(second.id, 'دو')).rejects.toMatchObject({
      status: 503,
      message: expect.stringContaining('disk is full'),
    });
    expect((await person.read(saved)).state).toBe('pending');
    rmSync(joinPath(disk, 'filler'));
    expect((await person.translate(second.id, 'دو')).state).toBe('pending');
  },
);

describe.runIf(onPostgres)('on PostgreSQL', () => {
  it('two servers share leases and votes', async () => {
    const made = await served(24);
    const second = await started(['serve'], made.env);
    const people = await made.joinMany(6);
    const twins = people.map((person) =>
      Object.assign(new (person.constructor as any)(second.url), { at: person.at, headers: person.headers }),
    );
    await Promise.all([...people, ...twins].map((person) => person.claim(5)));
    const leased = (await Promise.all(people.map((person) => person.claim(5)))).flatMap(ids);
    expect([leased.length, new Set(leased).size]).toEqual([24, 24]);
    const translations = await Promise.all(leased.map((id) => people[0].translate(id, `متن ${id}`)));
    await Promise.all(
      translations.flatMap((translation) => [people[1].vote(translation), twins[1].vote(translation)]),
    );
    for (const translation of translations) expect((await twins[0].read(translation)).approvals).toBe(1);
  });

  it("a killed worker's job finishes on the other, once", async () => {
    const { at, coordinator, language, env } = await served(1, { args: ['serve', '--no-jobs'] });
    const first = await started(['worker'], env);
    const database = new pg.Client(env.DATABASE_URL);
    await database.connect();
    onTestFinished(() => database.end());
    const uploadIds = [await coordinator.upload(at, 'corpus.tsv', asTsv(corpusRows(10, 60)))];
    // The job cannot read its upload while this lock is held, so it is surely running when its worker dies.
    await database.query('BEGIN; LOCK TABLE file_chunk');
    const { job } = await coordinator.post(`${at}/imports`, {
      uploadIds,
      languageId: language.id,
      status: 'verified',
    });
    while ((await coordinator.get(`${at}/jobs/${job.id}`)).state !== 'running') await delay(50);
    await started(['worker'], env);
    await first.stop('SIGKILL');
    await database.query('COMMIT');
    expect((await coordinator.finished(at, job)).state).toBe('done');
    expect(
      (await database.query('SELECT attempt, (SELECT count(*)::int FROM translation) AS rows FROM job')).rows,
    ).toEqual([{ attempt: 2, rows: 50 }]);
  });

  it('a lost database gives a clear error, and the server recovers with it', async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const { join } = await served(2, { postgres: postgres.url });
    const person = await join();
    const [{ id }] = await person.claim();
    postgres.kill();
    await expect(person.translate(id, 'یک')).rejects.toMatchObject({ status: 503, code: 'unavailable' });
    expect([
      (await fetch(`${person.url}/api/health`)).status,
      (await fetch(`${person.url}/api/ready`)).status,
    ]).toEqual([200, 503]);
    postgres.start();
    expect((await person.translate(id, 'یک')).state).toBe('pending');
  });
});
