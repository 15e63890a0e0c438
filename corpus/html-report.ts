// Reports as one HTML file that needs no script, font or other host.
import { count } from '../text/count.js';

/** Markup that is safe to insert. Only `html` makes it. */
class Markup {
  constructor(readonly source: string) {}
}
export type Html = Markup;

export type Content = Html | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === null || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template tag that escapes all it is given, except what it made itself. Put attribute values in quotes. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Html {
  return new Markup(strings.map((string, at) => string + render(values[at])).join(''));
}

/** Corpus text, in its own direction. */
export const sentence = (text: Content): Html => html`<span class="sentence" dir="auto">${text}</span>`;

const shown = (content: Content): Content => (typeof content === 'number' ? count(content) : content);

/** A row of headline figures. */
export function figures(items: readonly (readonly [label: string, value: Content])[]): Html {
  const cards = items.map(
    ([label, value]) =>
      html`<div>
        <dt>${label}</dt>
        <dd>${shown(value)}</dd>
      </div>`,
  );
  return html`<dl class="figures">${cards}</dl>`;
}

/** A table. A column whose first cell is a number is set to the right. */
export function table(headers: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const kinds = headers.map((_, at) => (typeof rows.at(0)?.[at] === 'number' ? 'number' : ''));
  const head = headers.map((header, at) => html`<th scope="col" class="${kinds[at]}">${header}</th>`);
  const body = rows.map(
    (row) =>
      html`<tr>
        ${row.map((cell, at) => html`<td class="${kinds[at]}">${shown(cell)}</td>`)}
      </tr>`,
  );
  return html`<div class="scroll" tabindex="0">
    <table>
      <thead>
        <tr>
          ${head}
        </tr>
      </thead>
      <tbody>
        ${body}
      </tbody>
    </table>
  </div>`;
}

const STYLE = `
:root { color-scheme: light dark; --ink: #1d2327; --muted: #58626b; --page: #fbfaf7; --card: #fff; --line: #dfdcd4;
  --accent: #0f6b63; --good: #17683a; --bad: #a8321f; --mark: #ffe39a; }
@media (prefers-color-scheme: dark) { :root { --ink: #e9e7e1; --muted: #a3abb2; --page: #15191c; --card: #1e2428;
  --line: #343c42; --accent: #5fc9bd; --good: #74d19a; --bad: #ff9a87; --mark: #6b5410; } }
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.55 system-ui, sans-serif; }
main { max-width: 68rem; margin: 0 auto; padding: 2rem 1rem 4rem; }
h1 { margin: 0 0 .5rem; font-size: 1.75rem; overflow-wrap: anywhere; }
h2 { margin: 2.25rem 0 .5rem; font-size: 1.2rem; }
p { max-width: 46rem; }
.muted, dt, th { color: var(--muted); }
.good { color: var(--good); } .bad { color: var(--bad); }
small { overflow-wrap: anywhere; }
mark { background: var(--mark); color: inherit; }
.sentence { display: block; font-family: Vazirmatn, 'Noto Naskh Arabic', system-ui, sans-serif; overflow-wrap: anywhere; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: .75rem; margin: 1.25rem 0; }
.figures div, .scroll { background: var(--card); border: 1px solid var(--line); border-radius: .5rem; }
.figures div { padding: .75rem 1rem; }
dt, th { font-size: .85rem; font-weight: 600; }
dd { margin: 0; font-size: 1.6rem; font-weight: 650; font-variant-numeric: tabular-nums; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .5rem .75rem; text-align: start; vertical-align: top; }
td { border-top: 1px solid var(--line); }
.number { text-align: end; font-variant-numeric: tabular-nums; }
summary { cursor: pointer; padding: .5rem 0; font-weight: 600; color: var(--accent); }
svg { max-width: 100%; height: auto; }
`;

/** A whole page. `style` is further CSS, and must not come from a user. */
export function reportPage(title: string, body: Content, style = ''): string {
  return [
    '<!doctype html><html lang="en"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">`,
    `<title>${render(title)}</title><style>${STYLE}${style}</style></head>`,
    `<body><main><h1>${render(title)}</h1>${render(body)}</main></body></html>\n`,
  ].join('\n');
}
