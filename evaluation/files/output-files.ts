import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { isLanguageTag } from '../../corpus/columns.js';
import { parseFileName } from '../../corpus/formats/format.js';
import { InputError } from '../../text/input-error.js';
import { isFolder } from './read-texts.js';

/** One system's outputs: a file for each language, or one file under the empty language. */
export interface SystemFiles {
  name: string;
  files: Map<string, string>;
}

const dashed = (name: string): string => `-${name.toLowerCase().replace(/[_. ]/g, '-')}-`;

/** The one of the known languages that a file's name holds. With none known, the code that it starts with. */
function languageOf(file: string, known?: readonly string[]): string | undefined {
  const name = basename(file);
  if (!known)
    return [/^(.+?)[-_](translations|test|val)\./i.exec(name)?.[1], name.split(/[-_.]/)[0]].find(
      (code) => code && isLanguageTag(code),
    );
  return known.filter((code) => dashed(name).includes(dashed(code))).sort((a, b) => b.length - a.length)[0];
}

async function systemIn(folder: string, known?: readonly string[]): Promise<SystemFiles> {
  const files = new Map<string, string>();
  for (const name of (await readdir(folder)).sort()) {
    const language = languageOf(name, known);
    const isOutput = !/^[.~]|\.(log|json)$/.test(name) && parseFileName(name).format;
    if (!language || !isOutput) continue;
    const earlier = files.get(language);
    if (earlier)
      throw new InputError(
        `${basename(earlier)} and ${name} are both for ${language}. Keep one in a folder.`,
        { file: folder },
      );
    files.set(language, join(folder, name));
  }
  if (files.size > 0) return { name: folder, files };
  throw new InputError(
    `No file here is named for a language, as ${known?.[0] ?? 'hac'}_translations.tsv is.`,
    {
      file: folder,
    },
  );
}

/**
 * A folder is a system, and so is a file. Against the test sets of several languages, files of one folder that
 * are for different languages are one system.
 */
export async function findSystems(
  paths: readonly string[],
  languages?: readonly string[],
): Promise<SystemFiles[]> {
  const systems: SystemFiles[] = [];
  const byFolder = new Map<string, SystemFiles>();
  for (const path of paths) {
    if (await isFolder(path)) {
      systems.push(await systemIn(path, languages));
      continue;
    }
    const language = languages
      ? (languageOf(path, languages) ?? (languages.length === 1 ? languages[0] : undefined))
      : '';
    if (language === undefined)
      throw new InputError(
        `The name holds none of the languages (${languages?.join(', ')}). Name one with --lang.`,
        {
          file: path,
        },
      );
    const sibling = byFolder.get(resolve(dirname(path)));
    if (sibling && !sibling.files.has(language)) {
      sibling.files.set(language, path);
      sibling.name = dirname(path);
    } else {
      systems.push({ name: path, files: new Map([[language, path]]) });
      byFolder.set(resolve(dirname(path)), systems[systems.length - 1]);
    }
  }
  // The same file twice is a fair question to ask of a significance test.
  return systems.map(({ name, files }, index) => ({
    name: systems.findIndex((other) => other.name === name) < index ? `${name} (${index + 1})` : name,
    files,
  }));
}
