import { mkdirSync, writeFileSync } from 'node:fs';
import { convertFiles, readTable, writeTable } from '../../corpus/formats/index.js';
import { seededRandom } from '../../corpus/random.js';
import { writeBook } from './book.js';
import { cipher, englishSentences, pick, SCRIPTS } from './languages.js';

export interface Size {
  rows: number;
  languages: number;
  seedPairs: number;
  picks: number;
  pages: number;
  testRows: number;
}

export const FORMATS = ['csv', 'jsonl', 'json', 'xlsx', 'tmx', 'tsv.gz'];

/** Codes from the range that is kept for private use. */
export const languageCodes = ({ languages }: Size): string[] =>
  Array.from({ length: languages }, (_, at) => `q${String.fromCharCode(97 + at / 26, 97 + (at % 26))}`);

const NOTES = ['domain', 'batch', 'date', 'status', 'reviewer', 'remark'];
const COLUMNS = [
  'en_sentence',
  'ru_sentence',
  'translation',
  'variety',
  'orthography',
  'translator',
  ...NOTES,
];

/** A file for each language. The first has a fifth of the rows, and a source has three translations on average. */
async function writeCorpora(size: Size): Promise<void> {
  const sources = await englishSentences(size.rows / 3, 1);
  const [pivot, random] = [cipher('Cyrl', 1000), seededRandom(1)];
  const label = (stem: string, kinds: number): string => `${stem} ${Math.floor(random() ** 2 * kinds)}`;
  const codes = languageCodes(size);
  for (const [at, code] of codes.entries()) {
    const translate = cipher(SCRIPTS[at % SCRIPTS.length], at);
    const length = Math.round(size.rows * (at === 0 ? 0.2 : 0.8 / (codes.length - 1)));
    const rows = Array.from({ length }, () => pick(sources, random)).map((source) => [
      ...[source, pivot(source), translate(source)],
      ...[label('Valley', 4), label('Spelling', 2), label('Volunteer', 30)],
      ...NOTES.map((note) => (random() < 0.3 ? '' : label(note, 100))),
    ]);
    await writeTable(`${code}.tsv`, { columns: COLUMNS, rows });
  }
  await convertFiles(
    codes.map((code) => `${code}.tsv`),
    ['tsv', 'en', 'ru', ...FORMATS].map((format) => `all.${format}`),
    { write: { language: 'qaa' } },
  );
}

/** Writes the texts as a system might give them, with a share of the words dropped or misplaced. */
function writeOutput(path: string, texts: string[], share: number): void {
  const random = seededRandom(4);
  const spoil = (text: string): string =>
    text
      .split(' ')
      .flatMap((word, _, words) => (random() >= share ? word : random() < 0.2 ? [] : pick(words, random)))
      .join(' ');
  writeFileSync(path, texts.map((text) => `${spoil(text)}\n`).join(''));
}

/** A system's outputs for the test sets of `release`, in `outputs`. */
export async function writeReleaseOutputs(size: Size): Promise<void> {
  mkdirSync('outputs', { recursive: true });
  for (const code of languageCodes(size)) {
    const { rows } = await readTable(`release/${code}-test.tsv`);
    writeOutput(
      `outputs/${code}.txt`,
      rows.map(({ cells }) => cells[0]),
      0.3,
    );
  }
}

/** All that the commands read, in the working folder. */
export async function writeInputs(size: Size): Promise<void> {
  await writeCorpora(size);
  const references = (await englishSentences(size.testRows, 4)).map(cipher('Deva', 4));
  for (const [name, share] of Object.entries({ reference: 0, good: 0.3, poor: 0.6 }))
    writeOutput(`${name}.txt`, references, share);
  await writeBook('book.pdf', size.pages);
  const [pivot, kurdish] = [cipher('Deva', 2), cipher('Arab', 2)];
  await writeTable('seed.tsv', {
    columns: ['en', 'hi'],
    rows: (await englishSentences(size.seedPairs, 2)).map((source) => [source, pivot(source)]),
  });
  await writeTable('arabic-script.tsv', {
    columns: ['en', 'translation'],
    rows: (await englishSentences(size.rows, 5)).map((source) => [source, kurdish(source)]),
  });
  writeFileSync(
    'modern.rules',
    '{vowel} = а е и о у\nщ > шч\nт > д / {vowel} _ {vowel}\n◌́ > ∅\n[second]\n∅ > и / # к _ р\n',
  );
}
