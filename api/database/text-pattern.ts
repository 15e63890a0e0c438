/** A pattern for `~*` that finds the words from any Arabic-script keyboard, with or without joiners. */
export const textPattern = (text: string): string =>
  text
    .replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
    .replace(/[\u064a\u0649\u06cc]/g, '[\u064a\u0649\u06cc]')
    .replace(/[\u0643\u06a9]/g, '[\u0643\u06a9]')
    .replace(/[ \u200c]+/g, '[ \u200c]*');
