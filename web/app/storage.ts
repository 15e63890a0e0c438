const PREFIX = 'hamzaban:';

/** Browsers throw when storage is switched off or full, and the app must still work online. */
function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

export const recall = <T>(key: string, otherwise: T): T =>
  attempt(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? 'null') ?? otherwise, otherwise);

/** Whether the value reached the device. The write is synchronous, so closing the tab cannot overtake it. */
export const remember = (key: string, value: unknown): boolean =>
  attempt(() => (localStorage.setItem(PREFIX + key, JSON.stringify(value)), true), false);

export const forget = (key: string): void => attempt(() => localStorage.removeItem(PREFIX + key), undefined);

export const keysUnder = (start: string): string[] =>
  attempt(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX + start))
    .map((key) => key.slice(PREFIX.length));

export const forgetUnder = (start: string): void => keysUnder(start).forEach(forget);
