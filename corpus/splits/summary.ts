import { count } from '../../text/count.js';
import { groupBy } from '../group-by.js';
import type { Entry } from './entry.js';
import type { HeldOutSets } from './held-out.js';
import { type CorpusRow, isSplit, type Pin, type Texts, type WithheldReason } from './rows.js';
import { strayTexts, usualScript } from './scripts.js';
import { type Sizes, sum } from './targets.js';

export interface LanguageSummary {
  code: string;
  /** ISO 15924: as declared, or else the one that most rows use. */
  script: string;
  train: number;
  val: number;
  test: number;
  withheld: number;
  testOrthography: string;
  /** `evenShare` is what a variety gets when the test set is divided as evenly as its orthography's rows allow. */
  testVarieties: { name: string; rows: number; evenShare: number }[];
}

export interface SplitSummary {
  rows: number;
  groups: number;
  largestGroup: number;
  /** Into how many languages a test row's sentence is translated, on average. */
  languagesPerTestSentence: number;
  languages: LanguageSummary[];
  withheld: Partial<Record<WithheldReason, number>>;
  messages: string[];
}

export function summariseLanguage(
  code: string,
  sets: HeldOutSets,
  all: Entry[],
  declaredScript?: string,
): LanguageSummary {
  const placed = groupBy(all, ({ placement }) => placement);
  const [train, val, test] = (['train', 'val', 'test'] as const).map((split) => placed.get(split) ?? []);
  const ofVariety = groupBy(test, ({ variety }) => variety);
  return {
    code,
    script: declaredScript ?? usualScript(all.map(({ row }) => row.translation)),
    train: train.length,
    val: val.length,
    test: test.length,
    withheld: all.length - train.length - val.length - test.length,
    testOrthography: sets.orthography,
    testVarieties: [...sets.varieties].map(([key, { name, share }]) => ({
      name,
      rows: ofVariety.get(key)?.length ?? 0,
      evenShare: share,
    })),
  };
}

function scriptWarning({ code, script }: LanguageSummary, rows: CorpusRow[]): string[] {
  const strays = strayTexts(
    rows.map(({ translation }) => translation),
    script,
  );
  if (strays.length === 0) return [];
  const example = [...strays[0]].slice(0, 60).join('');
  return [
    `${code}: ${count(strays.length)} of its rows ${strays.length === 1 ? 'is' : 'are'} mostly not in the ${script} script, such as "${example}".`,
  ];
}

/** What a coordinator should know about one language before publishing. */
export function messagesFor(summary: LanguageSummary, sets: HeldOutSets, asked: Partial<Sizes>): string[] {
  const { code, train, val, test } = summary;
  const { sizes, entries, frozen } = sets;
  const wanted = { test: frozen ? test : (asked.test ?? sizes.test), val: asked.val ?? sizes.val };
  const messages: string[] = [];
  if (test < wanted.test || val < wanted.val) {
    const cause =
      entries.length < wanted.test + wanted.val
        ? `it has only ${count(entries.length)} rows`
        : 'too few of its rows can be held out, given their groups, orthographies and constraints';
    messages.push(
      `${code} gets ${count(test)} test and ${count(val)} val rows, not ${count(wanted.test)} and ${count(wanted.val)}: ${cause}.`,
    );
  } else if (test === 0 && asked.test === undefined && !frozen) {
    messages.push(`${code} has too few rows fit for a test set, and gets none.`);
  }
  if (train === 0 && val + test > 0) messages.push(`${code} has no rows left to train on.`);
  const inTest = new Set(entries.filter((e) => e.placement === 'test').map(({ variety }) => variety));
  const absent = [...groupBy(entries, ({ variety }) => variety)]
    .filter(([key]) => key && !inTest.has(key))
    .map(([, [{ row }]]) => row.variety);
  if (test > 0 && absent.length > 0)
    messages.push(`${code}'s test set has no rows of: ${absent.join(', ')}.`);
  return [
    ...messages,
    ...scriptWarning(
      summary,
      entries.map(({ row }) => row),
    ),
  ];
}

/** Scores on a frozen test set are only comparable while its rows stay as they were. */
export function frozenChanges(code: string, entries: Entry[], earlier: readonly Pin[]): string[] {
  const pairOf = ({ reference, translation }: Texts): string => `${reference}\t${translation}`;
  const lost = new Set(
    earlier.filter(({ split, language }) => split === 'test' && language === code).map(pairOf),
  );
  for (const { row, placement } of entries) if (placement === 'test') lost.delete(pairOf(row));
  return lost.size === 0
    ? []
    : [`${code}'s test set is frozen, but rows of it were changed or removed: ${count(lost.size)}.`];
}

export function summariseGroups(
  entries: Entry[],
): Pick<SplitSummary, 'groups' | 'largestGroup' | 'languagesPerTestSentence' | 'withheld'> {
  const sizes = new Int32Array(entries.length);
  const withheld: SplitSummary['withheld'] = {};
  const test = entries.filter(({ placement }) => placement === 'test');
  const languages = new Map(test.map(({ group }) => [group, new Set<string>()]));
  for (const { row, group, placement } of entries) {
    if (placement !== 'empty') sizes[group]++;
    if (placement && !isSplit(placement)) withheld[placement] = (withheld[placement] ?? 0) + 1;
    languages.get(group)?.add(row.language);
  }
  const translations = sum(test.map(({ group }) => languages.get(group)!.size));
  return {
    groups: sizes.filter(Boolean).length,
    largestGroup: sizes.reduce((a, b) => Math.max(a, b), 0),
    languagesPerTestSentence: Math.round((100 * translations) / (test.length || 1)) / 100,
    withheld,
  };
}
