import type { Language } from '../../../contract/index.js';

/** `corpus` for `corpus.en` and `corpus.fa.txt.gz`, and nothing for a file that is a table by itself. */
function alignedStem(name: string): string | undefined {
  const bare = name.replace(/(\.txt)?(\.gz)?$/i, '');
  if (/\.(tsv|tab|csv|tmx|zip|xls|ods|pdf|doc)$/i.test(bare)) return;
  return /^(.+)\.[a-z]{2,3}([-_]\w+)*$/i.exec(bare)?.[1];
}

/** The files that make each table: line-aligned ones stand together, and any other stands alone. */
export function groupFiles<Named extends { name: string }>(files: Named[]): Named[][] {
  const groups = new Map<string | Named, Named[]>();
  for (const file of files) {
    const key = alignedStem(file.name) ?? file;
    groups.set(key, [...(groups.get(key) ?? []), file]);
  }
  return [...groups.values()];
}

const wordsOf = (text: string): string => ` ${text.toLowerCase().replace(/[^\p{L}\p{M}]+/gu, ' ')} `;

/** The language that a file's name or headers mention, unless there is doubt. */
export function guessLanguage<Known extends Pick<Language, 'code' | 'name'>>(
  text: string,
  languages: Known[],
): Known | undefined {
  if (languages.length === 1) return languages[0];
  const named = languages.filter(({ code, name }) =>
    [code, name].some((word) => wordsOf(text).includes(wordsOf(word))),
  );
  return named.length === 1 ? named[0] : undefined;
}
