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

const HELD_OUT_NAME = /(^|[-_. ])(val|valid|validation|dev|devtest|test|withheld)([-_. ]|$)/i;

function textsIn({ columns, rows }: LoadedTable): string[] {
  const sides = [...columns.keys()].filter((column) => isTextColumn(columns[column]));
  return rows.flatMap(({ cells }) => sides.map((side) => cells[side]));
}

/** Reads examples, and keeps out whatever is in a val or test set beside them or beside the input. */
export class ExampleFiles {
  private readonly heldOutByFolder = new Map<string, Promise<string[]>>();

  constructor(
    private readonly paths: readonly string[],
    private readonly input: string,
    private readonly read: ReadOptions,
  ) {}

  /** `toTranslate` holds the input's sentences and their references. */
  async load(pair: LanguagePair, toTranslate: string[]): Promise<{ examples: Example[]; leftOut: number }> {
    const heldOut = [toTranslate];
    const all: Example[] = [];
    for (const files of await this.fileSets(pair)) {
      const table = await readTable(files, this.read);
      const { source, target } = sidesOf(table, pair, files[0]);
      if (target === undefined)
        throw new InputError(`The examples have no column for ${pair.to}.`, { file: files[0] });
      const split = findColumn(table, 'split') ?? -1;
      heldOut.push(
        textsIn({ ...table, rows: table.rows.filter(({ cells }) => HELD_OUT_NAME.test(cells[split] ?? '')) }),
      );
      for (const { cells } of table.rows)
        if (cells[source] && cells[target]) all.push({ source: cells[source], target: cells[target] });
    }
    if (all.length === 0) return { examples: [], leftOut: 0 };
    for (const path of [this.input, ...this.paths])
      heldOut.push(await this.heldOutIn((await isFolder(path)) ? path : dirname(path)));
    const examples = withoutHeldOut(all, [...new Set(heldOut.flat())]);
    return { examples, leftOut: all.length - examples.length };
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

  private heldOutIn(folder: string): Promise<string[]> {
    const read = async (): Promise<string[]> => {
      const files = (await splitFilesIn(folder)).filter(({ split }) => split !== 'train');
      return (await Promise.all(files.map(({ path }) => readTable(path)))).flatMap(textsIn);
    };
    const texts = this.heldOutByFolder.get(folder) ?? read();
    this.heldOutByFolder.set(folder, texts);
    return texts;
  }
}
