import type { PairKind } from '../pair.js';
import type { PageText } from './on-page.js';

export interface ProposedPair {
  source: string;
  translation: string;
  kind: PairKind;
}

export const OCR_PROMPT =
  'Transcribe all the text on this page, exactly as printed, with every accent and special letter. ' +
  'Give one line for each printed line, and put a tab between columns. Reply with the text alone.';

export function pairsPrompt(pageText: string, language: string): string {
  return `This is a page of a book that describes a language. The book is written in ${language}.
Find every sentence in the described language that the page translates into ${language}: glossed examples, \
sentences with a translation beside or below them, and parallel columns, which you align sentence by sentence.
Copy both sides from the page's text, letter for letter. Never translate or correct anything yourself.
Leave out gloss lines, example numbers, references, single words, and examples marked with *.
Reply with a JSON array and nothing else, or [] if there is no such sentence. Each item has this form:
{"sentence": "...", "translation": "...", "kind": "glossed"}
"sentence" is in the described language and "translation" in ${language}. "kind" is glossed, adjacent or columns.

The page's text:
${pageText}`;
}

/** OCR models answer in plain text, Markdown or HTML. */
export function pageTextOf(reply: string): PageText {
  return reply
    .replace(/<\/t[dh]>/gi, '\t')
    .replace(/<\/tr>|<br ?\/?>/gi, '\n')
    .replace(/<\/?(?:table|thead|tbody|t[rdh]|su[bp]|[ibup])\b[^<>]*>|^```.*$/gim, '')
    .split('\n')
    .filter((line) => line.trim())
    .map((line) =>
      line
        .split(/\t| {2,}| \| /)
        .filter((cell) => cell.trim())
        .map((cell) =>
          cell
            .trim()
            .split(' ')
            .map((text) => ({ text })),
        ),
    );
}

/** The whole items of a reply, even one that is cut off or wrapped in talk. Undefined if it is no list of pairs. */
export function proposedPairs(reply: string): ProposedPair[] | undefined {
  const pairs: ProposedPair[] = [];
  for (const [item] of reply.matchAll(/\{(?:[^{}"]|"(?:[^"\\]|\\.)*")*\}/g)) {
    try {
      const { sentence, translation, kind } = JSON.parse(item) as Record<string, unknown>;
      if (typeof sentence !== 'string' || typeof translation !== 'string') continue;
      pairs.push({
        source: translation,
        translation: sentence,
        kind: kind === 'glossed' || kind === 'columns' ? kind : 'adjacent',
      });
    } catch {
      // One bad item does not spoil the others.
    }
  }
  return pairs.length > 0 || /\[\s*\]/.test(reply) ? pairs : undefined;
}
