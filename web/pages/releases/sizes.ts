/** Whole numbers as typed in Latin, Persian or Arabic digits, or nothing if the text is anything else. */
export function parseSizes(text: string): number[] | undefined {
  const latin = text.replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  const parts = latin.split(/[\s,،]+/).filter(Boolean);
  // "1,000" leaves a part with a leading zero, and is refused rather than read as two sizes.
  return parts.every((part) => /^[1-9]\d*$/.test(part)) ? parts.map(Number) : undefined;
}
