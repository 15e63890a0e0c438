/** The seconds that a stage still needs, at its pace so far. Undefined until there is a pace to go by. */
export function secondsLeft(elapsedSeconds: number, done: number, remaining: number): number | undefined {
  const seconds = Math.ceil((elapsedSeconds * remaining) / done);
  return elapsedSeconds > 1 && Number.isFinite(seconds) ? seconds : undefined;
}
