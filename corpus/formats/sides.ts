import { InputError } from '../../text/input-error.js';
import { languageOfColumn, TRANSLATION } from '../columns.js';
import type { Content, WriteOptions } from './writer.js';

export interface Side {
  index: number;
  tag: string;
}

/** The columns that hold a language's text, for the formats that go by language, and the indices of the others. */
export function sidesOf(
  { name: file, columns }: Content,
  { language }: WriteOptions,
): { sides: Side[]; others: number[] } {
  if (columns.includes(TRANSLATION) && !language)
    throw new InputError(
      'This format needs the language of the translation column. Give it with --language, such as --language sdh.',
      { file },
    );
  if (language && !/^[a-z]{2,3}([-_][a-z\d]+)*$/i.test(language))
    throw new InputError(`"${language}" is not a language tag, such as sdh or sdh-Arab.`);
  const tags = columns.map((column) => (column === TRANSLATION ? language : languageOfColumn(column)));
  const sides = tags.flatMap((tag, index) => (tag ? [{ index, tag }] : []));
  if (sides.length === 0)
    throw new InputError('No column is named for a language. Name them with --columns or --rename.', {
      file,
    });
  if (new Set(sides.map(({ tag }) => tag.toLowerCase().replaceAll('_', '-'))).size < sides.length)
    throw new InputError(
      `Two columns would both be "${language}". Give the translation another tag with --language.`,
      { file },
    );
  return { sides, others: [...tags.keys()].filter((index) => !tags[index]) };
}
