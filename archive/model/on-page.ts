// A model may invent text, so every side of a pair has to be traced on the page.
import type { Word } from '../pages/page.js';

/** A page's text: rows, each of cells, each of words in reading order. Model OCR gives no positions. */
export type PageText = { text: string; word?: Word }[][][];

interface Token {
  letters: string;
  row: number;
  opensCell: boolean;
  word?: Word;
}

/** A wrapped sentence goes on after at most this many rows of glosses. */
const MOST_SKIPPED_ROWS = 4;

const lettersOf = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}]/gu, '');

export class PageIndex {
  private readonly tokens: Token[];

  constructor(text: PageText) {
    this.tokens = text.flatMap((cells, row) =>
      cells.flatMap((cell) =>
        cell
          .flatMap(({ text, word }) =>
            text.split(/(?<=[\p{sc=Han}，。])/u).map((part) => ({ letters: lettersOf(part), word })),
          )
          .filter(({ letters }) => letters)
          .map((token, at) => ({ ...token, row, opensCell: at === 0 })),
      ),
    );
  }

  /** The printed words that spell a text, whatever its spacing and punctuation; undefined if the page has none. */
  find(text: string): Word[] | undefined {
    const { tokens } = this;
    const wanted = lettersOf(text);
    const failed = new Set<number>();
    const trace = (at: number, done: number): Token[] | undefined => {
      const token = tokens[at];
      if (!token || !wanted.startsWith(token.letters, done) || failed.has(done * tokens.length + at))
        return undefined;
      const after = done + token.letters.length;
      let rest = after === wanted.length ? [] : trace(at + 1, after);
      if (tokens[at + 1]?.opensCell)
        for (let next = at + 2; !rest && tokens[next]?.row <= token.row + MOST_SKIPPED_ROWS + 1; next++)
          if (tokens[next].opensCell) rest = trace(next, after);
      if (!rest) failed.add(done * tokens.length + at);
      return rest && [token, ...rest];
    };
    for (let at = 0; wanted && at < tokens.length; at++) {
      const found = trace(at, 0);
      if (found) return found.flatMap(({ word }) => word ?? []);
    }
    return undefined;
  }
}
