/** A number as reports and messages write it: 12,345. Loading `Intl` for this would add a tenth to a short command. */
export const count = (number: number): string =>
  String(+number.toFixed(3)).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
