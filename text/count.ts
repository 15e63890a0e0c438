/** A number as reports and messages write it: 12,345. */
export const count = (number: number): string => number.toLocaleString('en-US');
