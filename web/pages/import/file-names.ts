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
  const named = languages.filter(({ code, name }) =>
    [code, name].some((word) => wordsOf(text).includes(wordsOf(word))),
  );
  return named.length === 1 ? named[0] : undefined;
}

/** Whether a name such as `en-fa-tly.tsv` has another language's code beside that of a source language. */
export function namesOtherLanguage(name: string, sourceCodes: string[]): boolean {
  const words = wordsOf(name.replace(/\.(tsv|tab|csv|tmx|txt|zip)\b/gi, '')).split(' ');
  const isSource = (at: number): boolean => sourceCodes.includes(words[at]);
  return words.some(
    (word, at) => /^[a-z]{3}$/.test(word) && !isSource(at) && (isSource(at - 1) || isSource(at + 1)),
  );
}
