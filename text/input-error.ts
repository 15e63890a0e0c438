export interface InputLocation {
  file?: string;
  /** One-based: the line of a text file, or the row of a sheet. */
  line?: number;
}

/** A fault in what the user gave, which they can mend. The CLI exits with 2, and the API answers 400. */
export class InputError extends Error {
  override readonly name = 'InputError';

  constructor(
    readonly reason: string,
    readonly location: InputLocation = {},
  ) {
    const { file, line } = location;
    const place = [file, line === undefined ? undefined : `line ${line}`].filter(Boolean).join(', ');
    super(place ? `${place}: ${reason}` : reason);
  }
}
