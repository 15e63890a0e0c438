// Parts each page into running text, read column by column, and stretches where two languages run side by side.
import type { Languages } from '../language/languages.js';
import { textOfRow } from '../pages/logical-order.js';
import type { Page } from '../pages/page.js';
import { bodySize, withoutFootnotes, type Body } from './furniture.js';
import { bandsOf, sidesOf, type Band } from './gutters.js';
import { linesOf, splitLabel, type Frame, type Line } from './lines.js';
import { cellsOf, quantile, shareOf, slackOn, type Row } from './rows.js';
import { SideBySideFinder, type SideBySide } from './side-by-side.js';

export interface Layout {
  lines: Line[];
  sideBySide: SideBySide[];
}

const MOST_BANDS = 10;

export function layOut(bodies: Body[], languages: Languages): Layout {
  const reader = new Reader(languages, bodySize(bodies));
  const frames = framesOf(bodies);
  for (const [index, { rows }] of bodies.entries()) reader.read(rows, frames[index], true, true);
  return { lines: reader.lines, sideBySide: reader.sideBySide.found };
}

/** The book's margins, which alternate. A page of short examples does not show its own. */
function framesOf(bodies: Body[]): Frame[] {
  const kindOf = (page: Page): string => `${page.number % 2} ${Math.round(page.width / 20)}`;
  const edges = new Map<string, { lefts: number[]; rights: number[] }>();
  for (const { page, rows } of bodies) {
    if (!edges.has(kindOf(page))) edges.set(kindOf(page), { lefts: [], rights: [] });
    const { lefts, rights } = edges.get(kindOf(page))!;
    if (rows.length === 0) continue;
    lefts.push(Math.min(...rows.map((row) => row.left)));
    rights.push(Math.max(...rows.map((row) => row.right)));
  }
  const margins = new Map(
    [...edges].map(([kind, { lefts, rights }]) => [
      kind,
      { left: quantile(lefts, 0.3), right: quantile(rights, 0.6) },
    ]),
  );
  return bodies.map(({ page }) => ({ page, ...margins.get(kindOf(page))! }));
}

class Reader {
  readonly lines: Line[] = [];
  readonly sideBySide: SideBySideFinder;
  /** The last page that was set in two columns, and where its second one started, from the margin. */
  private twoColumns?: { page: number; start: number };

  constructor(
    private readonly languages: Languages,
    private readonly size: number,
  ) {
    this.sideBySide = new SideBySideFinder(languages);
  }

  read(rows: Row[], frame: Frame, opensPage: boolean, endsPage: boolean): void {
    if (rows.length === 0) return;
    const { page } = frame;
    // A column that runs on alone from the page before has few pairs to show.
    const bands = bandsOf(rows, slackOn(page), frame).filter(
      ({ from }, at) => at < MOST_BANDS || (opensPage && from === 0),
    );
    for (const band of bands) {
      const columns = this.flowing(rows, band, frame);
      const parallel = columns ? undefined : this.sideBySide.find(rows, band, frame, opensPage);
      if (!columns && !parallel) continue;
      const { from, to } = parallel ?? band;
      this.read(rows.slice(0, from), frame, opensPage, false);
      if (parallel) {
        const edges = { opensPage: opensPage && from === 0, endsPage: endsPage && to === rows.length };
        this.sideBySide.found.push({ page, ...parallel, ...edges });
      }
      for (const column of columns ?? []) {
        const left = Math.min(...column.map((row) => row.left));
        const right = Math.max(...column.map((row) => row.right));
        this.read(withoutFootnotes(column, this.size), { page, left, right }, false, false);
      }
      return this.read(rows.slice(to), frame, false, endsPage);
    }
    for (const line of linesOf(rows, frame)) this.lines.push(line);
  }

  private describingShare(rows: Row[]): number {
    return shareOf(rows, (row) => this.languages.leaning(textOfRow(row.words)) > 0);
  }

  /** Two columns that are read one after the other: each has its own prose, or its own numbered examples. */
  private flowing(rows: Row[], { from, to, x }: Band, frame: Frame): Row[][] | undefined {
    const width = frame.right - frame.left;
    if (to - from < 3 || Math.abs((x - frame.left) / width - 0.47) > 0.2) return undefined;
    const sides = sidesOf(rows.slice(from, to), x);
    if (sides.some((side) => side.length < 2)) return undefined;
    const inOrder = this.languages.rightToLeft ? sides.toReversed() : sides;
    const start = Math.min(...sides[1].map((row) => row.left));
    if (!this.languages.rightToLeft && Math.abs((start - frame.left) / width - 0.52) > 0.12) return undefined;
    const before = this.twoColumns;
    const runsOn = from === 0 && before?.page === frame.page.number - 1;
    const isAsBefore = runsOn && Math.abs(start - frame.left - before.start) < rows[0].size * 4;
    const labelled = sides.map(
      (side) => side.filter((row) => splitLabel(row, undefined, frame.page).label.length > 0).length,
    );
    const isProse = (row: Row): boolean =>
      row.right - row.left > width * 0.35 && cellsOf(row, 1.2).length === 1;
    const areExamples = Math.min(...labelled) > 0;
    const isText =
      to - from > 7 && sides.every((side, at) => labelled[at] > 1 || shareOf(side, isProse) > 0.3);
    if (!areExamples && !isText && !isAsBefore) return undefined;
    if (sides.some((side) => this.describingShare(side) < 0.2)) return undefined;
    // A creole may lean to the language that describes it, but less than that language does.
    const [lower, higher] = sides
      .map((side) => this.languages.leaning(side.map((row) => textOfRow(row.words)).join(' ')))
      .sort((a, b) => a - b);
    if (labelled[0] + labelled[1] < (isAsBefore ? 1 : 2) && lower <= higher * 0.45) return undefined;
    if (to - from > 7) this.twoColumns = { page: frame.page.number, start: start - frame.left };
    return inOrder;
  }
}
