import { seededRandom } from '../../corpus/random.js';
import { InputError } from '../../text/input-error.js';

const ROUNDS = Number(process.env.FUZZ_ROUNDS ?? 100);
export const FUZZ_TIMEOUT = ROUNDS * 1000;

export type Mutate = (bytes: Uint8Array) => Buffer;

/** One to three edits: a sign put in, a byte changed, a stretch lost, moved or repeated, or the end cut off. */
function mutator(signs: string[], random: () => number): Mutate {
  const below = (limit: number) => Math.floor(random() * limit);
  const edit = (bytes: Buffer) => {
    const at = below(bytes.length + 1);
    const end = at + below(random() < 0.5 ? 4 : 60);
    const [before, stretch, after] = [bytes.subarray(0, at), bytes.subarray(at, end), bytes.subarray(end)];
    const sign = Buffer.from(signs[below(signs.length)]);
    const elsewhere = bytes.subarray(below(bytes.length)).subarray(0, below(60));
    const edits = [
      [before, sign, stretch, after],
      [before, sign, after],
      [before, after],
      [before, elsewhere, stretch, after],
      [before, Buffer.of(below(256)), bytes.subarray(at + 1)],
      [before, ...Array(2 + below(below(300))).fill(stretch), after],
      random() < 0.3 ? [before] : [before, sign, stretch, sign, after],
    ];
    return Buffer.concat(edits[below(edits.length)]);
  };
  return (bytes) => Array.from({ length: 1 + below(3) }).reduce(edit, Buffer.from(bytes));
}

/** Gives `read` damaged inputs. Any failure but an `InputError` fails the test, and shows the input. */
export async function fuzz(
  signs: string[],
  damage: (mutate: Mutate, round: number) => Uint8Array,
  read: (bytes: Buffer, round: number) => unknown,
) {
  const mutate = mutator(signs, seededRandom(1));
  let refused = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const bytes = Buffer.from(damage(mutate, round));
    try {
      await read(bytes, round);
    } catch (cause) {
      if (!(cause instanceof InputError))
        throw new Error(`Round ${round}: ${JSON.stringify(String(bytes))}`, { cause });
      refused++;
    }
  }
  return { refused, accepted: ROUNDS - refused };
}
