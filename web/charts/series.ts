export interface Series {
  label: string;
  /** One of the five chart colours. */
  colour: 1 | 2 | 3 | 4 | 5;
}

export const colourOf = ({ colour }: Pick<Series, 'colour'>): string => `var(--chart-${colour})`;

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** The round, even number at or above a chart's highest value, so that half of it is whole too. */
export function axisTop(highest: number): number {
  const step = 10 ** Math.floor(Math.log10(Math.max(highest, 1)));
  return [2, 4, 6, 8, 10].map((times) => times * step).find((top) => top >= highest)!;
}
