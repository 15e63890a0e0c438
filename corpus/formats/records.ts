/**
 * Joins lines into records of cells, by RFC 4180 with the leniency that typed files need. It is given one line
 * at a time and tells how strictly each record was quoted, which is how a TSV's quoting is judged.
 */
export class RecordParser {
  /** The last record had a quote that no CSV writer would have put there. */
  strayQuote = false;
  /** The last record had a cell that could not have been written without quotes. */
  neededQuotes = false;
  /** Text followed the quote that closed a cell of several lines, so its opening quote was probably text. */
  runaway = false;
  private cells: string[] = [];
  /** The text so far of a quoted cell that runs over the end of a line. */
  private open: string | undefined;

  constructor(private readonly delimiter: string) {}

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  /** The record that this line completes, if it does. */
  push(line: string): string[] | undefined {
    const { delimiter } = this;
    if (this.open === undefined) {
      this.strayQuote = this.neededQuotes = this.runaway = false;
      if (!line.includes('"')) return line.split(delimiter);
      this.cells = [];
    }
    for (let start = 0; ;) {
      const continued = this.open !== undefined;
      let opening = start;
      if (delimiter !== ' ') while (line[opening] === ' ') opening++;
      let end: number;
      if (continued || line[opening] === '"') {
        const from = continued ? start : opening + 1;
        let closing = line.indexOf('"', from);
        while (closing >= 0 && line[closing + 1] === '"') closing = line.indexOf('"', closing + 2);
        const text =
          (this.open ?? '') + line.slice(from, closing < 0 ? undefined : closing).replaceAll('""', '"');
        this.open = closing < 0 ? `${text}\n` : undefined;
        if (closing < 0) return undefined;
        end = this.cellEnd(line, closing + 1);
        const after = line.slice(closing + 1, end);
        const closed = after.trim() === '';
        this.strayQuote ||= after !== '' || (!continued && opening > start);
        this.neededQuotes ||= continued || text.includes('"') || text.includes(delimiter);
        this.runaway ||= continued && !closed;
        this.cells.push(closed || continued ? text : line.slice(start, end));
      } else {
        end = this.cellEnd(line, start);
        const text = line.slice(start, end);
        this.strayQuote ||= text.includes('"');
        this.cells.push(text);
      }
      if (end === line.length) return this.cells;
      start = end + 1;
    }
  }

  private cellEnd(line: string, from: number): number {
    const end = line.indexOf(this.delimiter, from);
    return end < 0 ? line.length : end;
  }
}
