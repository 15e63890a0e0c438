// Every file command as a whole process, on a small input and on ten times the usual one. ONLY=REGEX picks some.
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { startChatServer } from '../chat-server.js';
import { FORMATS, languageCodes, type Size, writeInputs, writeReleaseOutputs } from '../commands/inputs.js';
import { timeCli } from '../harness.js';

export const slow = true;

/** The usual input is PARME's size. A book stops at the limit, which is six times the usual one. */
const SIZES: Record<string, Size> = {
  small: { rows: 1000, languages: 4, seedPairs: 1000, picks: 300, pages: 20, testRows: 200 },
  large: { rows: 392_790, languages: 40, seedPairs: 200_000, picks: 50_000, pages: 3000, testRows: 80_000 },
};

function splitCommand(size: Size, out: string): string {
  const inputs = languageCodes(size).map((code) => `${code}=${code}.tsv`);
  return `split ${inputs.join(' ')} --test ${size.testRows / size.languages} --out ${out}`;
}

function commandsOf(size: Size, endpoint: string): [name: string, command: string][] {
  const names = languageCodes(size).map((code) => `--name ${code}=${code}`);
  // `--limit` holds down the requests, but every example is still checked and indexed.
  const server = `--endpoint ${endpoint} --model stand-in --cache out/replies ${names.join(' ')}`;
  return Object.entries({
    ...Object.fromEntries([
      ...['parquet', ...FORMATS].map((to) => [
        `convert to ${to}`,
        `convert all.tsv --language qaa --out out/all.${to}`,
      ]),
      ...['tsv', ...FORMATS].map((from) => [`convert from ${from}`, `convert all.${from} --out out/all.tsv`]),
      ...['parme', 'coverage', 'random'].map((strategy) => [
        `select ${strategy}`,
        `select seed.tsv --size ${size.picks} --strategy ${strategy} --cache vectors --out out/picks.tsv`,
      ]),
    ] as [string, string][]),
    'convert from aligned': 'convert all.en all.ru --out out/all.tsv',
    split: splitCommand(size, 'out/release'),
    audit: 'audit release',
    'score one system': 'score --ref reference.txt --hyp good.txt',
    'score two systems': 'score --ref reference.txt --hyp poor.txt good.txt',
    'score a release': 'score --ref release --hyp outputs',
    mine: 'mine book.pdf --no-cache --out out/mined.tsv',
    normalize: 'normalize all.tsv --rules modern.rules --out out/all.tsv',
    transliterate: 'transliterate arabic-script.tsv --lang sdh --out out/latin.tsv',
    translate: `translate release --to en --limit 200 --out out/translated ${server}`,
    'train, preparing': 'train release --dry-run --related all=rus_Cyrl --out out/run',
  }).sort();
}

/** The inputs and the vectors take minutes to make, so they are kept. */
async function enterFolder(folder: string, size: Size): Promise<void> {
  mkdirSync(folder, { recursive: true });
  process.chdir(folder);
  if (existsSync('complete')) return;
  await writeInputs(size);
  timeCli(splitCommand(size, 'release').split(' '));
  await writeReleaseOutputs(size);
  timeCli('select seed.tsv --size 300 --cache vectors --out out/picks.tsv'.split(' '));
  writeFileSync('complete', '');
}

export async function run(): Promise<void> {
  const only = new RegExp(process.env.ONLY ?? '');
  const home = process.cwd();
  const endpoint = await startChatServer();
  try {
    for (const [sizeName, size] of Object.entries(SIZES)) {
      await enterFolder(resolve(home, '.cache/bench-commands', sizeName), size);
      for (const [name, command] of commandsOf(size, endpoint)) {
        if (!only.test(`${sizeName} ${name}`)) continue;
        const [{ seconds, peakMegabytes }] = Array.from({ length: sizeName === 'small' ? 3 : 1 }, () => {
          rmSync('out', { recursive: true, force: true });
          return timeCli(command.split(' '));
        }).sort((a, b) => a.seconds - b.seconds);
        console.log(`${sizeName} ${name}: ${seconds.toFixed(2)} s, ${peakMegabytes.toFixed(0)} MB`);
      }
    }
  } finally {
    process.chdir(home);
  }
}
