// Rules from the disk: a user's own file, or a table that comes with the package.
import { readFileSync } from 'node:fs';
import { InputError } from '../text/input-error.js';
import { MAX_RULES_LENGTH } from '../text/orthography/notation.js';
import { compileRules, type Orthography, type RulesOptions } from '../text/orthography/rules.js';
import { isTable } from '../text/transliteration/tables.js';
import { builtFile } from './built-file.js';
import { fileInput } from './formats/input.js';
import { readRawLines } from './formats/lines.js';

/** The text of a transliteration table, such as `sdh.to-latin`. */
export function builtInTable(name: string): string | undefined {
  return isTable(name)
    ? readFileSync(builtFile(`text/data/transliteration/${name}.rules`), 'utf8')
    : undefined;
}

export async function loadRules(file: string, options: RulesOptions = {}): Promise<Orthography> {
  let text = '';
  for await (const lines of readRawLines(await fileInput(file, {}), {}, 'aligned')) {
    text += lines.map((line) => `${line}\n`).join('');
    if (text.length > MAX_RULES_LENGTH)
      throw new InputError('This is too long to be a file of rules.', { file });
  }
  return compileRules(text, { ...options, file, tables: builtInTable });
}
