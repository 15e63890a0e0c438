// Gale and Church's (1993) alignment by length, helped by the names and numbers that two sides share.
import { wordsOf } from '../language/function-words.js';

/** Words `from` up to `to` of a paragraph. */
export interface Span {
  from: number;
  to: number;
}

export interface Bead {
  source: Span;
  translation: Span;
  /** From 0 to 1: how well the lengths agree. */
  fit: number;
}

/** Sentences on each side, and the cost of taking so many together. Nothing is left unpaired. */
const SHAPES = [
  [1, 1, 0],
  [1, 2, 2],
  [2, 1, 2],
  [2, 2, 3.5],
  [1, 3, 4],
  [3, 1, 4],
  [1, 4, 6],
  [4, 1, 6],
].map(([m, n, penalty]) => ({ m, n, penalty }));
const ENDS = /[.!?؟۔։።।。！？][\p{Pf}\p{Pi}\p{Pe}"']*$/u;
const ABBREVIATION = /^(?:\p{Lu}|Mrs?|Dr|St|cf|e\.g|i\.e)\.$|\.\.\.$/u;
/** How far, in sentences, the path may stray from the diagonal. */
const REACH = 60;

function sentencesOf(words: string[]): Span[] {
  const spans: Span[] = [];
  for (let from = 0, at = 0; at < words.length; at++) {
    const ends =
      ENDS.test(words[at]) && !ABBREVIATION.test(words[at]) && !/^\p{Ll}/u.test(words[at + 1] ?? '');
    if (ends || at === words.length - 1) spans.push({ from, to: (from = at + 1) });
  }
  return spans;
}

/** For each run of up to four sentences, by its start and size: its length, and a bit for each shared stem in it. */
function runsOf(
  sentences: { length: number; stems: string[] }[],
  bits: Map<string, number>,
): { length: number; stems: number }[][] {
  const masks = sentences.map(({ stems }) => stems.reduce((mask, stem) => mask | (bits.get(stem) ?? 0), 0));
  return sentences.map((_, start) => {
    const runs = [{ length: 0, stems: 0 }];
    for (let at = start; at < Math.min(start + 4, sentences.length); at++)
      runs.push({
        length: runs.at(-1)!.length + sentences[at].length,
        stems: runs.at(-1)!.stems | masks[at],
      });
    return runs;
  });
}

function bitCount(bits: number): number {
  let count = 0;
  for (; bits !== 0; bits &= bits - 1) count++;
  return count;
}

/** `ratio` is how much longer the book's describing language runs than the described one. */
export function alignSentences(source: string[], translation: string[], ratio: number): Bead[] {
  const [ours, theirs] = [source, translation].map((words) =>
    sentencesOf(words).map((span) => {
      const text = words.slice(span.from, span.to).join(' ');
      const stems = wordsOf(text)
        .map((word) => word.slice(0, 4))
        .filter((stem) => stem.length > 1);
      return { ...span, length: text.length, stems: [...stems, ...(text.match(/\d+|[?!“”«»]/g) ?? [])] };
    }),
  );
  const inOurs = new Set(ours.flatMap(({ stems }) => stems));
  const shared = new Set(theirs.flatMap(({ stems }) => stems).filter((stem) => inOurs.has(stem)));
  const bits = new Map([...shared].map((stem, index) => [stem, 1 << (index % 32)]));
  const [ourRuns, theirRuns] = [ours, theirs].map((sentences) => runsOf(sentences, bits));

  type Step = { cost: number; fit: number; m: number; n: number };
  const width = theirs.length + 1;
  const best = new Map<number, Step>([[0, { cost: 0, fit: 0, m: 0, n: 0 }]]);
  for (let i = 0; i < ours.length; i++) {
    const diagonal = Math.round((i * theirs.length) / ours.length);
    for (let j = Math.max(0, diagonal - REACH); j < Math.min(theirs.length, diagonal + REACH); j++) {
      const before = best.get(i * width + j);
      if (!before) continue;
      for (const { m, n, penalty } of SHAPES) {
        const one = ourRuns[i][m];
        const other = theirRuns[j][n];
        if (!one || !other) continue;
        const misfit = (one.length - other.length * ratio) ** 2 / (6.8 * (one.length + other.length * ratio));
        const cost = before.cost + penalty + misfit + 0.7 * bitCount(one.stems ^ other.stems);
        const key = (i + m) * width + j + n;
        if (cost < (best.get(key)?.cost ?? Infinity))
          best.set(key, { cost, fit: Math.exp(-(misfit + penalty / 2) / 6), m, n });
      }
    }
  }
  if (!best.has(ours.length * width + theirs.length))
    return [
      { source: { from: 0, to: source.length }, translation: { from: 0, to: translation.length }, fit: 0.5 },
    ];
  const beads: Bead[] = [];
  for (let i = ours.length, j = theirs.length; i > 0;) {
    const { m, n, fit } = best.get(i * width + j)!;
    beads.push({
      source: { from: ours[i - m].from, to: ours[i - 1].to },
      translation: { from: theirs[j - n].from, to: theirs[j - 1].to },
      fit,
    });
    [i, j] = [i - m, j - n];
  }
  return beads.reverse();
}
