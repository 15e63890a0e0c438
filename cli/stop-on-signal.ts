/** Stops in good order on Ctrl+C or SIGTERM. Later signals are ignored, since npm passes the first on a second time. */
export function stopOnSignal(stop: () => Promise<void>): void {
  let stopped: Promise<void> | undefined;
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.on(signal, () => {
      stopped ??= stop().then(() => process.exit(0));
    });
  }
}
