/** Something fetched for a page. It loads again when state that `load` reads before its first await changes. */
export class Resource<T> {
  value = $state.raw<T>();
  error = $state.raw<unknown>();
  #load: () => Promise<T>;
  #latest = 0;

  constructor(load: () => Promise<T>) {
    this.#load = load;
    $effect(() => void this.reload());
  }

  /** The old value stays on screen meanwhile, and a slow earlier answer never replaces a later one. */
  reload = async (): Promise<void> => {
    const turn = ++this.#latest;
    try {
      const value = await this.#load();
      if (turn === this.#latest) [this.value, this.error] = [value, undefined];
    } catch (error) {
      if (turn === this.#latest) this.error = error;
    }
  };
}
