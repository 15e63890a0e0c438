import { count } from '../../text/count.js';
import { matchKey, NEAR_DUPLICATE_RATIO } from '../../text/match-key.js';
import { type Content, figures, html, reportPage, sentence, table } from '../html-report.js';
import type { Audit, Comparison, Leak, SplitRow } from './audit.js';

/** Leaks listed for each comparison. More would make the page too slow to open. */
const MOST_LISTED = 5000;

const percent = (part: number, whole: number): string => `${((100 * part) / (whole || 1)).toFixed(1)}%`;

/** One row of a leak: the matching text, with the words that the other lacks marked, then its other side. */
function side(row: SplitRow, other: SplitRow, { column, ratio }: Leak): Content {
  const known = new Set(matchKey(other[column]!).split(' ')).add('');
  const words = row[column]!.split(/( )/).map((word) =>
    ratio === 1 || known.has(matchKey(word)) ? word : html`<mark>${word}</mark>`,
  );
  const place = [row.file ?? `${row.language} ${row.split}`, row.line && `line ${row.line}`]
    .filter(Boolean)
    .join(', ');
  const context = column === 'translation' ? row.reference : row.translation;
  return html`<small class="muted">${place}</small>${sentence(words)}<span class="muted"
      >${sentence(context)}</span
    >`;
}

function listing({ split, against, leaks }: Comparison, at: number): Content {
  const rows = leaks
    .slice(0, MOST_LISTED)
    .map((leak) => [
      [
        leak.ratio === 1 ? 'Exact' : `Near, ${leak.ratio.toFixed(3)}`,
        html`<br /><small class="muted">${leak.column}</small>`,
      ],
      side(leak.row, leak.match, leak),
      side(leak.match, leak.row, leak),
    ]);
  const rest =
    leaks.length > MOST_LISTED &&
    html`<p>These are the first ${count(MOST_LISTED)}. The JSON report has all.</p>`;
  const title = `${count(leaks.length)} of the ${split} rows, each with a ${against} row that it matches`;
  return (
    leaks.length > 0 &&
    html`<details class="leaks" ${at === 0 && 'open'}>
      <summary>${title}</summary>
      ${table(['Match', `In ${split}`, `In ${against}`], rows)}${rest}
    </details>`
  );
}

/** The audit as a self-contained page. */
export function auditPage(audit: Audit, name: string): string {
  const { clean, testRows, leakedTestRows, languages, comparisons, notes } = audit;
  const verdict = clean
    ? html`<p class="good">
        <strong>No leaks.</strong> No row matches a row of another split, in any language.
      </p>`
    : html`<p class="bad">
        <strong>These splits leak.</strong> Scores on them will be higher than on unseen text.
      </p>`;
  const body = [
    verdict,
    figures([
      ['Test rows', testRows],
      ['Leaked from train', leakedTestRows],
      ['Share leaked', percent(leakedTestRows, testRows)],
      ['Languages', languages.length],
    ]),
    html`<p class="muted">
      A row leaks when its reference, pivot or translation matches that of a row in another split. Case and
      punctuation are ignored. A near match has an Indel ratio above ${NEAR_DUPLICATE_RATIO}.
    </p>`,
    notes.map((note) => html`<p class="muted">${note}</p>`),
    html`<h2>By split</h2>`,
    table(
      [
        'Rows of',
        'Matching',
        'Leaked',
        'Exact, same language',
        'Exact, other language',
        'Near, same language',
        'Near, other language',
      ],
      comparisons.map(({ split, against, leakedRows, withinLanguage: own, acrossLanguages: other }) => [
        split,
        against,
        leakedRows,
        own.exact,
        other.exact,
        own.near,
        other.near,
      ]),
    ),
    html`<h2>By language</h2>`,
    table(
      ['Language', 'Train', 'Val', 'Test', 'Test rows leaked from train'],
      languages.map(({ code, train, val, test, leakedTestRows }) => [code, train, val, test, leakedTestRows]),
    ),
    !clean && [html`<h2>Leaks</h2>`, comparisons.map(listing)],
  ];
  const style =
    '.leaks table { table-layout: fixed; min-width: 34rem; } .leaks th:first-child { width: 7.5rem; }';
  return reportPage(`Audit of ${name}`, body, style);
}
