import { type Html, html } from '../corpus/html-report.js';
import type { Profile } from './profile.js';

const [WIDTH, HEIGHT] = [480, 280];
const PLOT = { left: 56, right: WIDTH - 24, top: 12, bottom: HEIGHT - 46 };

export const CHART_STYLE = `
.parme { color: #2f7fd0; } .coverage { color: #c9631a; } .random { color: #7f8890; }
.charts { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: .75rem; }
figure { margin: 0; padding: .75rem 1rem; background: var(--card); border: 1px solid var(--line); border-radius: .5rem; }
figcaption { font-weight: 600; } figcaption small { display: block; font-weight: 400; color: var(--muted); }
svg { width: 100%; } svg text { fill: var(--muted); font-size: 13px; } svg line { stroke: var(--line); }
svg rect { fill: currentColor; } polyline { fill: none; stroke: currentColor; stroke-width: 2.5; }
polyline.random { stroke-dasharray: 6 4; }
.key { white-space: nowrap; margin-inline-end: 1rem; } .key i { font-style: normal; }
`;

const short = new Intl.NumberFormat('en-US', { notation: 'compact', maximumSignificantDigits: 3 });
const percent = new Intl.NumberFormat('en-US', { style: 'percent', maximumFractionDigits: 1 });

export const strategyKey = ({ strategy }: Profile): Html =>
  html`<span class="key"><i class="${strategy}" aria-hidden="true">■</i> ${strategy}</span>`;

/** Round values from 0 to `most` or just beyond, and where a value lies between two positions. */
function axis(most: number, from: number, to: number): { ticks: number[]; at: (value: number) => number } {
  const rough = (most || 1) / 5;
  const step = [1, 2, 5, 10]
    .map((digit) => digit * 10 ** Math.floor(Math.log10(rough)))
    .find((size) => size >= rough)!;
  const ticks = Array.from({ length: Math.ceil((most || 1) / step) + 1 }, (_, tick) => tick * step);
  return { ticks, at: (value) => Math.round(10 * (from + ((to - from) * value) / ticks.at(-1)!)) / 10 };
}

const label = (x: number, y: number, text: string, anchor = 'middle'): Html =>
  html`<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;

function gridLines(y: ReturnType<typeof axis>, format: Intl.NumberFormat): Html[] {
  return y.ticks.map(
    (tick) =>
      html`<line
          x1="${PLOT.left}"
          x2="${PLOT.right}"
          y1="${y.at(tick)}"
          y2="${y.at(tick)}"
        />${label(PLOT.left - 8, y.at(tick) + 4, format.format(tick), 'end')}`,
  );
}

function chart(title: string, note: string, profiles: Profile[], across: string, marks: Html[]): Html {
  return html`<figure>
    <figcaption>${title}<small>${note}</small></figcaption>
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${title}">
      ${marks}${label((PLOT.left + PLOT.right) / 2, HEIGHT - 6, across)}
    </svg>
    ${profiles.map(strategyKey)}
  </figure>`;
}

export function growthChart(
  title: string,
  note: string,
  profiles: Profile[],
  figure: 'distinctWords' | 'coverage',
): Html {
  const x = axis(Math.max(...profiles.map((profile) => profile.words)), PLOT.left, PLOT.right);
  const y = axis(Math.max(...profiles.map((profile) => profile[figure])), PLOT.bottom, PLOT.top);
  return chart(title, note, profiles, 'words translated', [
    ...gridLines(y, figure === 'coverage' ? percent : short),
    ...x.ticks.map((tick) => label(x.at(tick), PLOT.bottom + 18, short.format(tick))),
    ...profiles.map(({ strategy, growth }) => {
      const points = growth.map((point) => `${x.at(point.words)},${y.at(point[figure])}`).join(' ');
      return html`<polyline class="${strategy}" points="${points}" />`;
    }),
  ]);
}

/** A group of bars for each name, with a bar in it for each profile. */
export function barChart(
  text: { title: string; note: string; across: string; groups: string[]; percent: boolean },
  profiles: Profile[],
  valueOf: (profile: Profile, group: number) => number,
): Html {
  const format = text.percent ? percent : short;
  const values = text.groups.map((_, group) => profiles.map((profile) => valueOf(profile, group)));
  const y = axis(Math.max(...values.flat()), PLOT.bottom, PLOT.top + 12);
  const room = (PLOT.right - PLOT.left) / text.groups.length;
  const width = Math.min(70, (0.8 * room) / profiles.length);
  const groups = text.groups.flatMap((name, group) => {
    const middle = PLOT.left + room * (group + 0.5);
    const bars = values[group].map((value, bar) => {
      const [left, top] = [middle + (bar - profiles.length / 2) * width, y.at(value)];
      const { strategy } = profiles[bar];
      return html`<rect
          class="${strategy}"
          x="${left}"
          y="${top}"
          width="${0.9 * width}"
          height="${PLOT.bottom - top}"
          ><title>${strategy}: ${format.format(value)}</title></rect
        >${width > 40 && label(left + 0.45 * width, top - 5, format.format(value))}`;
    });
    return [...bars, label(middle, PLOT.bottom + 18, name)];
  });
  return chart(text.title, text.note, profiles, text.across, [...gridLines(y, format), ...groups]);
}
