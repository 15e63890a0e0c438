// Running text in one language, as a row for each sentence.
import { isTextColumn } from '../corpus/columns.js';
import type { Roles } from '../corpus/roles.js';
import type { Row, Table } from '../corpus/table.js';

// `Intl.Segmenter` would break after "Mr." too, and in Node 20 its time grows with the square of a text's length.
const BREAK =
  /\p{Sentence_Terminal}["'”’»)\]]{0,3} +(?=[^\p{Ll} ])|[。！？][」』”）]?(?=[^。！？」』”） ])/gu;
const ABBREVIATION =
  /(?:^|[ (.])(?:(?!I\.)\p{Lu}|Mrs?|Ms|Drs?|Dra|Prof|Sra?|Srta|Mme|St|Mt|Gen|Capt|Col|Rev|Fig|vs|cf|e\.g|i\.e)\.$/u;
const ENDS_SENTENCE = /\p{Sentence_Terminal}["'”’»)\]]*$/u;
const WRAP_WIDTHS = { least: 40, most: 130 };

export function splitSentences(text: string): string[] {
  const sentences: string[] = [];
  let start = 0;
  for (const { 0: mark, index } of text.matchAll(BREAK)) {
    if (ABBREVIATION.test(text.slice(Math.max(start, index - 6), index + 1))) continue;
    sentences.push(text.slice(start, index + mark.length).trim());
    start = index + mark.length;
  }
  return [...sentences, text.slice(start).trim()];
}

/** Whether lines break at a margin: many stop inside a sentence, and nearly all of those at about one length. */
function isHardWrapped(lines: string[]): boolean {
  const open = lines.filter((line) => !ENDS_SENTENCE.test(line)).map((line) => line.length);
  const width = open.sort((a, b) => a - b)[Math.floor(open.length * 0.9)];
  const atMargin = open.filter((length) => length >= 0.8 * width).length;
  return (
    width >= WRAP_WIDTHS.least &&
    width <= WRAP_WIDTHS.most &&
    atMargin >= Math.max(3, 0.75 * open.length, 0.4 * lines.length)
  );
}

/** Joins each run of lines that has no blank line in it. */
async function* paragraphs(batches: AsyncIterable<Row[]>): AsyncGenerator<Row[]> {
  let run: Row[] = [];
  const joined = (): Row => ({ ...run[0], cells: [run.map((row) => row.cells[0]).join(' ')] });
  for await (const rows of batches) {
    const ended: Row[] = [];
    for (const row of rows) {
      const last = run.at(-1);
      if (last && (row.file !== last.file || row.line !== last.line + 1)) {
        ended.push(joined());
        run = [];
      }
      run.push(row);
    }
    yield ended;
  }
  if (run.length > 0) yield [joined()];
}

/** A seed corpus's rows. Where it has text in one language only, that is split into a row for each sentence. */
export async function* seedRows(table: Table, { reference, pivot }: Roles): AsyncGenerator<Row[]> {
  if (reference !== pivot || table.columns.filter(isTextColumn).length > 1) return yield* table.batches();
  const wrapped = table.columns.length === 1 && isHardWrapped(table.sample.map((row) => row.cells[0]));
  for await (const rows of wrapped ? paragraphs(table.batches()) : table.batches())
    yield rows.flatMap((row) =>
      splitSentences(row.cells[pivot]).map((text) => ({ ...row, cells: row.cells.with(pivot, text) })),
    );
}
