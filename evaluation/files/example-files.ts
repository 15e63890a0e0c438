import { basename, dirname } from 'node:path';
import { isTextColumn } from '../../corpus/columns.js';
import { parseFileName } from '../../corpus/formats/format.js';
import type { ReadOptions } from '../../corpus/formats/options.js';
import { readTable } from '../../corpus/formats/read-table.js';
import { findColumn } from '../../corpus/roles.js';
import type { LoadedTable } from '../../corpus/table.js';
import { InputError } from '../../text/input-error.js';
import { withoutHeldOut } from '../few-shot/held-out.js';
import type { Example } from '../few-shot/prompt.js';
import { isFolder } from './read-texts.js';
import { sidesOf, type LanguagePair } from './sides.js';
import { SplitFolder, splitFilesIn } from './split-folder.js';
import type { TranslationJob } from './translation-jobs.js';

const HELD_OUT_NAME = /(^|[-_. ])(val|valid|validation|dev|devtest|test|withheld)([-_. ]|$)/i;

function textsIn({ columns, rows }: LoadedTable): string[] {
  const sides = [...columns.keys()].filter((column) => isTextColumn(columns[column]));
  return rows.flatMap(({ cells }) => sides.map((side) => cells[side]));
}

export interface ExampleSet {
  examples: Example[];
  leftOut: number;
}

/** Reads examples, and keeps out whatever is in a val or test set beside them or beside the input. */
export class ExampleFiles {
  constructor(
    private readonly paths: readonly string[],
    private readonly input: string,
    private readonly read: ReadOptions,
  ) {}

  /** The examples for each job. All are checked in one search, since the val and test sets are the same for all. */
  async load(jobs: readonly TranslationJob[]): Promise<ExampleSet[]> {
    const sets = [];
    for (const job of jobs) sets.push(await this.pairsFor(job));
    const all = sets.flatMap(({ pairs }) => pairs);
    const heldOut = all.length > 0 ? [...sets.map(({ heldOut }) => heldOut), await this.heldOutBeside()] : [];
    const safe = new Set(withoutHeldOut(all, heldOut.flat()));
    return sets.map(({ pairs }) => {
      const examples = pairs.filter((pair) => safe.has(pair));
      return { examples, leftOut: pairs.length - examples.length };
    });
  }

  /** `heldOut` has the job's sentences, their references, and the rows that a `split` column holds out. */
  private async pairsFor(job: TranslationJob): Promise<{ pairs: Example[]; heldOut: string[] }> {
    const heldOut = [job.sentences.flatMap(({ source, reference }) => [source, reference ?? ''])];
    const pairs: Example[] = [];
    for (const files of await this.fileSets(job)) {
      const table = await readTable(files, this.read);
      const { source, target } = sidesOf(table, job, files[0]);
      if (target === undefined)
        throw new InputError(`The examples have no column for ${job.to}.`, { file: files[0] });
      const split = findColumn(table, 'split') ?? -1;
      heldOut.push(
        textsIn({ ...table, rows: table.rows.filter(({ cells }) => HELD_OUT_NAME.test(cells[split] ?? '')) }),
      );
      for (const { cells } of table.rows)
        if (cells[source] && cells[target]) pairs.push({ source: cells[source], target: cells[target] });
    }
    return { pairs, heldOut: heldOut.flat() };
  }

  /** Each table by itself, and all line-aligned files together. */
  private async fileSets({ from, to }: LanguagePair): Promise<string[][]> {
    const sets: string[][] = [[]];
    for (const path of this.paths) {
      if (await isFolder(path)) {
        const folder = await SplitFolder.open(path);
        const language = folder.find(from, to);
        if (!language)
          throw new InputError(`This folder has no splits for ${from} or ${to}.`, { file: path });
        const train = folder.fileOf(language, 'train');
        if (train) sets.push([train]);
      } else if (HELD_OUT_NAME.test(basename(path)))
        throw new InputError('By its name this file is held out, and examples never come from val or test.', {
          file: path,
        });
      else if (parseFileName(path).side) sets[0].push(path);
      else sets.push([path]);
    }
    return sets.filter((files) => files.length > 0);
  }

  private async heldOutBeside(): Promise<string[]> {
    const folders = new Set<string>();
    for (const path of [this.input, ...this.paths])
      folders.add((await isFolder(path)) ? path : dirname(path));
    const files = (await Promise.all([...folders].map(splitFilesIn))).flat();
    const texts: string[][] = [];
    for (const { path, split } of files) if (split !== 'train') texts.push(textsIn(await readTable(path)));
    return texts.flat();
  }
}
