// Another project's code, which is compiled and run beside an installation.
import { groupRows, InputError, readTable } from 'hamzaban/corpus';
import { scoreSystems } from 'hamzaban/evaluation';
import { editDistanceSums, selectFromFiles } from 'hamzaban/selection';

const sentence = 'The bread is still warm from the oven.';
const [distance]: Iterable<number> = editDistanceSums(['kitten'], ['sitting', 'mitten']);
const groups = await groupRows([sentence, sentence.toUpperCase()].map((reference) => ({ reference })));
const [{ bleu }] = await scoreSystems([{ references: [sentence] }], [{ name: 'copy', outputs: [sentence] }]);
const refusal = await readTable('missing.tsv').catch((error: unknown) => error);

// @ts-expect-error Were the types lost on the way, this would pass.
void (() => selectFromFiles(1));

console.log(
  JSON.stringify({
    distance,
    groups: [...groups],
    bleu: bleu?.score,
    refused: refusal instanceof InputError,
  }),
);
