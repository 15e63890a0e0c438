import { InputError } from '../../text/input-error.js';
import { isScript } from '../../text/scripts.js';
import { groupBy } from '../group-by.js';
import { findNearDuplicates } from '../near-duplicates/index.js';
import { seededRandom, shuffle } from '../random.js';
import type { Entry } from './entry.js';
import { HeldOutSets } from './held-out.js';
import { chooseOrthographies } from './orthography.js';
import { assignFreeGroups } from './patterns.js';
import { groupWithPins } from './pins.js';
import { type CorpusRow, type Pin, type Placement, type Split, TEXT_COLUMNS, type Watch } from './rows.js';
import {
  frozenChanges,
  messagesFor,
  type SplitSummary,
  summariseGroups,
  summariseLanguage,
} from './summary.js';
import { labelKey, type Sizes, sizesFor } from './targets.js';

export interface LanguageSettings extends Partial<Sizes> {
  /** For the dataset card. */
  name?: string;
  /** ISO 15924. By default, the script that most rows use. */
  script?: string;
  /** By default, the one that fills the test set with the most even varieties. */
  testOrthography?: string;
  /** The test set takes no row that `earlier` does not have in it. */
  frozen?: boolean;
}

export interface SplitOptions extends Partial<Sizes>, Watch {
  seed?: number;
  /** By language code. */
  languages?: Record<string, LanguageSettings>;
  /** The rows of all earlier releases, and reserved source sentences. Their groups keep their splits. */
  earlier?: readonly Pin[];
  /** Texts of outside test sets, in any language. A row that matches one is kept out of train and val. */
  exclude?: readonly string[];
}

export interface SplitResult {
  /** For each row, its split or the reason why it is withheld. */
  placements: Placement[];
  /** For each row, the position of the first row of its group. */
  groups: Int32Array;
  summary: SplitSummary;
}

const isEmpty = (row: CorpusRow): boolean => !row.translation || !(row.reference || row.pivot);

/** Tells whether an earlier release has a row in a split. Each pin without an id vouches for one row. */
function releasedIn(pins: readonly Pin[]): (row: CorpusRow, split: Split) => boolean {
  const textKey = (row: Omit<Pin, 'split'>, split: Split): string =>
    [split, row.language, ...TEXT_COLUMNS.map((column) => row[column])].join('\t');
  const heldOut = pins.filter(({ split, language }) => split !== 'train' && language !== undefined);
  const byText = groupBy(
    heldOut.filter(({ id }) => id === undefined),
    (pin) => textKey(pin, pin.split),
  );
  const ids = new Set(
    pins.flatMap(({ id, split }) => (id === undefined || split === 'train' ? [] : `${split} ${id}`)),
  );
  return (row, split) =>
    split !== 'train' && (ids.has(`${split} ${row.id}`) || Boolean(byText.get(textKey(row, split))?.pop()));
}

function markExcluded(entries: Entry[], outside: readonly string[]): void {
  if (outside.length === 0) return;
  for (const column of TEXT_COLUMNS) {
    const texts = entries.map(({ row }) => row[column] ?? '');
    findNearDuplicates(texts, outside).forEach((match, at) => (entries[at].excluded ||= match >= 0));
  }
}

/**
 * Divides rows into train, val and test so that no text, nor a near-duplicate of it, is in two of them in any
 * language. The same rows in the same order, with the same options, give the same result.
 */
export async function splitRows(
  rows: readonly CorpusRow[],
  options: SplitOptions = {},
): Promise<SplitResult> {
  const { earlier = [], exclude = [], seed = 0 } = options;
  for (const [code, { script }] of Object.entries(options.languages ?? {}))
    if (script !== undefined && !isScript(script))
      throw new InputError(`${code}: "${script}" is not a script code such as Arab or Latn.`);

  const { groups, bound } = await groupWithPins(
    rows.map((row) => (isEmpty(row) ? {} : row)),
    earlier,
    options,
  );
  const wasReleased = releasedIn(earlier);
  const keys = new Map<string | undefined, string>();
  const keyOf = (label?: string): string => keys.get(label) ?? keys.set(label, labelKey(label)).get(label)!;
  const entries = rows.map((row, at): Entry => {
    const split = bound[at] === 'bridge' ? undefined : bound[at];
    const kept = split !== undefined && (row.only === 'test' || wasReleased(row, split));
    const placement = isEmpty(row) ? 'empty' : bound[at] === 'bridge' ? 'bridge' : undefined;
    return {
      row,
      group: groups[at],
      variety: keyOf(row.variety),
      orthography: keyOf(row.orthography),
      split,
      kept,
      excluded: false,
      placement,
    };
  });
  markExcluded(entries, exclude);

  options.signal?.throwIfAborted();
  options.onProgress?.('Choosing test and val');
  const requests = [...groupBy(entries, ({ row }) => row.language)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([code, all]) => {
      const settings = options.languages?.[code] ?? {};
      const asked = { test: settings.test ?? options.test, val: settings.val ?? options.val };
      const open = all.filter(({ placement }) => !placement);
      const sizes = sizesFor(open.length, asked);
      return {
        code,
        all,
        settings,
        asked,
        sizes,
        entries: open,
        size: sizes.test,
        wanted: settings.testOrthography,
      };
    });
  const orthographies = chooseOrthographies(requests);
  const languages = requests.map((request, at) => ({
    ...request,
    sets: new HeldOutSets(
      request.entries,
      request.sizes,
      request.settings.frozen ?? false,
      orthographies[at],
    ),
  }));
  const random = seededRandom(seed);
  const free = entries.filter(({ split, placement }) => !split && !placement);
  await assignFreeGroups(free, new Map(languages.map(({ code, sets }) => [code, sets])), random);

  const summaries = languages.map(({ code, all, settings, asked, sets }) => {
    sets.place((list) => shuffle(list, random));
    const summary = summariseLanguage(code, sets, all, settings.script);
    const changes = sets.frozen ? frozenChanges(code, all, earlier) : [];
    return { summary, messages: [...messagesFor(summary, sets, asked), ...changes] };
  });
  return {
    placements: entries.map(({ placement }) => placement!),
    groups,
    summary: {
      rows: rows.length,
      ...summariseGroups(entries),
      languages: summaries.map(({ summary }) => summary),
      messages: summaries.flatMap(({ messages }) => messages),
    },
  };
}
