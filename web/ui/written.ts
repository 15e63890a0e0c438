import { directionOf, type Direction } from '../../text/scripts.js';

/** A language as far as showing its text goes. */
export interface Written {
  code: string;
  script: string;
}

/** The attributes of corpus text: from the stored script, never from the interface or the first letter. */
export const writtenIn = ({ code, script }: Written): { lang: string; dir: Direction } => ({
  lang: `${code}-${script}`,
  dir: directionOf(script),
});
