import type { DictionaryEntry, Sentence } from '../../../contract/index.js';
import { matchKey } from '../../../text/match-key.js';
import { api, type Sent } from '../../app/api.js';
import type { Workspace } from '../../app/workspace.svelte.js';
import type { Kept } from '../../offline/kept.svelte.js';

const MOST_HINTS = 8;
/** A key this long may carry an ending in the sentence, as "mill" does in "mills". */
const STEM_LENGTH = 4;
const UNSPACED = /[\p{sc=Han}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** A language's shared words, kept on the device so that they show beside sentences offline too. */
export class Dictionary {
  isFetched = $state(false);
  readonly #entries: Kept<DictionaryEntry[]>;
  readonly #patterns = $derived.by(() =>
    this.entries.map(({ source }) => {
      const key = matchKey(source);
      return UNSPACED.test(key) ? key : ` ${key}${key.length < STEM_LENGTH ? ' ' : ''}`;
    }),
  );

  constructor(
    workspace: Workspace,
    readonly languageId: number,
  ) {
    this.#entries = workspace.cache(`dictionary/${languageId}`, []);
    if (!workspace.can('member')) return;
    api('GET /campaigns/:campaignId/languages/:languageId/dictionary', { languageId })
      .then((entries) => (this.#entries.value = entries))
      .catch(() => {})
      .finally(() => (this.isFetched = true));
  }

  get entries(): DictionaryEntry[] {
    return this.#entries.value;
  }

  foundIn({ reference, pivot }: Sentence): DictionaryEntry[] {
    const text = ` ${matchKey(reference)} | ${matchKey(pivot)} `;
    return this.entries.filter((_, index) => text.includes(this.#patterns[index])).slice(0, MOST_HINTS);
  }

  async add(body: Sent<'POST /campaigns/:campaignId/languages/:languageId/dictionary'>): Promise<void> {
    const { languageId } = this;
    const entry = await api('POST /campaigns/:campaignId/languages/:languageId/dictionary', {
      languageId,
      body,
    });
    this.#entries.value = [entry, ...this.entries.filter(({ id }) => id !== entry.id)];
  }

  async remove(entryId: number): Promise<void> {
    const { languageId } = this;
    await api('DELETE /campaigns/:campaignId/languages/:languageId/dictionary/:entryId', {
      languageId,
      entryId,
    });
    this.#entries.value = this.entries.filter(({ id }) => id !== entryId);
  }
}
