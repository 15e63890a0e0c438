// A spreadsheet runs a CSV cell that starts with = + - or @, and shows it as text after an apostrophe. Text that
// already starts with apostrophes before such a sign gets one more, so that reading can always take one away.
const RUNS = /^'*[=+\-@]/;
const NUMBER = /^[+-]\d+(\.\d+)?(e[+-]?\d+)?$/;

export const guardFormula = (text: string): string =>
  RUNS.test(text) && !NUMBER.test(text) ? `'${text}` : text;

export const unguardFormula = (text: string): string =>
  text.charCodeAt(0) === 39 && RUNS.test(text) ? text.slice(1) : text;
