import { count } from '../text/count.js';
import { secondsLeft } from '../text/time-left.js';

export { count };

/** Prints a command's report on standard output, as JSON or in words. */
export function printReport<Report>(
  report: Report,
  options: { json?: boolean },
  describe: (report: Report) => string,
): void {
  // Corpus text must not drive the terminal.
  const words = (): string => describe(report).replace(/(?![\n\t])\p{Cc}/gu, '\ufffd');
  console.log(options.json ? JSON.stringify(report, null, 2) : words());
}

/** Progress on standard error: one line that is redrawn on a terminal, and an occasional line in a log. */
export class ProgressLine {
  private stage = '';
  private startedAt = 0;
  private startedFrom = 0;
  private shownAt = 0;

  update(stage: string, done?: number, total?: number): void {
    const now = performance.now();
    if (stage !== this.stage) [this.stage, this.startedAt, this.startedFrom] = [stage, now, done ?? 0];
    else if (now - this.shownAt < (process.stderr.isTTY ? 100 : 5000)) return;
    this.shownAt = now;
    let line = done === undefined ? stage : `${stage} ${count(done)}`;
    if (done !== undefined && total) {
      line += ` of ${count(total)}`;
      const seconds = secondsLeft((now - this.startedAt) / 1000, done - this.startedFrom, total - done);
      if (seconds !== undefined)
        line += `, ${seconds < 90 ? `${seconds} s` : `${Math.round(seconds / 60)} min`} left`;
    }
    process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${line}` : `${line}\n`);
  }

  end(): void {
    if (process.stderr.isTTY && this.stage) process.stderr.write('\r\x1b[K');
  }
}
