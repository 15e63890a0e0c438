import { setTimeout as delay } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import type { Exchange, Line } from './line.js';

/** Elements are named by CSS selectors, which hold in every interface language. */
export interface Step {
  open?: string;
  /** Typing comes before pressing, and is timed only if nothing is pressed. */
  type?: [field: string, text: string];
  press?: string;
  upload?: string;
  /** The step ends at the first frame in which this element has new text and nothing is loading. */
  shows: string;
  mostSeconds?: number;
}

interface Timing {
  'shown ms': number;
  'API ms': number;
  'browser ms': number;
  requests: number;
  kB: number;
}

/** Runs in the page, so that the driver's own delays are not counted. */
async function perform({ open, type, press, shows, mostSeconds = 30 }: Step): Promise<number> {
  const frame = (): Promise<unknown> => new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
  const textNow = (): string | undefined => document.querySelector(shows)?.textContent;
  const before = open ? undefined : textNow();
  if (type) {
    const field = document.querySelector<HTMLInputElement>(type[0])!;
    field.value = type[1];
    field.dispatchEvent(new Event('input', { bubbles: true }));
    if (press) await frame();
  }
  const start = open ? 0 : performance.now();
  if (press) document.querySelector<HTMLElement>(press)!.click();
  await new Promise<void>((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`${shows} was never shown`)), 1000 * mostSeconds);
    const check = (): void => {
      if ([undefined, before].includes(textNow()) || document.querySelector('[aria-busy=true]')) return;
      changes.disconnect();
      resolve(clearTimeout(timer));
    };
    const changes = new MutationObserver(check);
    changes.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    queueMicrotask(check);
  });
  await frame();
  return performance.now() - start;
}

/** The time before `end` in which the server was working on at least one of these. */
function timeServed(exchanges: Exchange[], end: number): number {
  let [total, reached] = [0, 0];
  for (const [from, to] of exchanges.map(({ served }) => served).sort((a, b) => a[0] - b[0])) {
    total += Math.max(0, Math.min(to, end) - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  return total;
}

/** Times what one person does at one page. */
export class Stopwatch {
  readonly timings: Record<string, Timing> = {};

  private constructor(
    readonly page: Page,
    readonly line: Line,
    private readonly devtools: CDPSession,
  ) {}

  static async attach(page: Page, line: Line, slowdown = 1): Promise<Stopwatch> {
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: slowdown });
    return new Stopwatch(page, line, devtools);
  }

  /** Of several steps, the median is kept. */
  async time(name: string, ...steps: Step[]): Promise<void> {
    const timings: Timing[] = [];
    for (const step of steps) timings.push(await this.#measure(step));
    this.timings[name] = timings.sort((a, b) => a['shown ms'] - b['shown ms'])[timings.length >> 1];
  }

  async do(step: Step): Promise<number> {
    if (step.open) await this.page.goto(step.open, { waitUntil: 'commit' });
    const [milliseconds] = await Promise.all([
      this.page.evaluate(perform, step),
      step.upload && this.page.setInputFiles('input[type=file]', step.upload),
    ]);
    return milliseconds;
  }

  async #measure(step: Step): Promise<Timing> {
    await this.#lull();
    const first = this.line.traffic.length;
    const busyBefore = await this.#busyMs();
    const shown = await this.do(step);
    const end = performance.now();
    // The count starts again with each document.
    const busy = (await this.#busyMs()) - (step.open ? 0 : busyBefore);
    await this.#lull();
    const traffic = this.line.traffic.slice(first);
    const calls = traffic.filter(({ request }) => request.includes(' /api/'));
    return {
      'shown ms': Math.round(shown),
      'API ms': Math.round(timeServed(calls, end)),
      'browser ms': Math.round(busy),
      requests: traffic.length,
      kB: Math.round(traffic.reduce((sum, { bytes }) => sum + bytes, 0) / 1000),
    };
  }

  async #busyMs(): Promise<number> {
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration')!.value;
  }

  async #lull(): Promise<void> {
    for (let calm = 0; calm < 4; calm = this.line.underWay > 0 ? 0 : calm + 1) await delay(25);
  }
}
