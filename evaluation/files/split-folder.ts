import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { readTable } from '../../corpus/formats/read-table.js';
import { findNearDuplicates } from '../../corpus/near-duplicates/index.js';
import { resolveRoles } from '../../corpus/roles.js';
import { TEXT_COLUMNS, type Split } from '../../corpus/splits/rows.js';
import { InputError } from '../../text/input-error.js';
import { sameLanguage } from '../few-shot/language-names.js';

interface SplitFile {
  path: string;
  language: string;
  split: Split;
}

export async function splitFilesIn(folder: string): Promise<SplitFile[]> {
  return (await readdir(folder)).sort().flatMap((name) => {
    const [, language, split] = /^(\w.*)-(train|val|test)\.tsv$/i.exec(name) ?? [];
    return language ? { path: join(folder, name), language, split: split.toLowerCase() as Split } : [];
  });
}

/** A release, or anyone's folder of splits. */
export class SplitFolder {
  private constructor(private readonly files: SplitFile[]) {}

  static async open(folder: string): Promise<SplitFolder> {
    const files = await splitFilesIn(folder);
    if (files.length === 0)
      throw new InputError('There are no files like hac-test.tsv here.', { file: folder });
    return new SplitFolder(files);
  }

  languages(split: Split): string[] {
    return this.files.filter((file) => file.split === split).map(({ language }) => language);
  }

  /** The folder's own code for the first of these languages that it has. */
  find(...codes: (string | undefined)[]): string | undefined {
    const known = this.files.map(({ language }) => language);
    const given = codes.filter((code) => code !== undefined);
    return (
      known.find((language) => given.some((code) => code.toLowerCase() === language.toLowerCase())) ??
      known.find((language) => given.some((code) => sameLanguage(code, language)))
    );
  }

  fileOf(language: string, split: Split): string | undefined {
    return this.files.find((file) => file.language === language && file.split === split)?.path;
  }

  /** By language, the lines of a split that match a train row of any language. Undefined with no train set. */
  async leakedLines(split: Split, signal?: AbortSignal): Promise<Map<string, Set<number>> | undefined> {
    const rowsOf = async (wanted: Split) => {
      const rows = [];
      for (const { path, language } of this.files.filter((file) => file.split === wanted)) {
        const table = await readTable(path, { signal });
        const roles = resolveRoles(table, {}, { file: path });
        for (const { line, cells } of table.rows)
          rows.push({
            language,
            line,
            texts: TEXT_COLUMNS.map((column) => cells[roles[column] ?? -1] ?? ''),
          });
      }
      return rows;
    };
    const [held, train] = [await rowsOf(split), await rowsOf('train')];
    if (train.length === 0) return undefined;
    const leaked = new Map(this.languages(split).map((language) => [language, new Set<number>()]));
    for (const column of TEXT_COLUMNS.keys())
      findNearDuplicates(
        held.map(({ texts }) => texts[column]),
        train.map(({ texts }) => texts[column]),
      ).forEach((match, at) => {
        if (match >= 0) leaked.get(held[at].language)?.add(held[at].line);
      });
    return leaked;
  }
}
