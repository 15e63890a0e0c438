import { withMachineReferences } from '../../corpus/release/machine-references.js';
import type { MachineTranslation } from '../../corpus/release/options.js';
import { groupRows } from '../../corpus/splits/groups.js';
import type { Split, Watch } from '../../corpus/splits/rows.js';
import { InputError } from '../../text/input-error.js';
import { matchesAmong, type ReleaseRow } from './release-rows.js';
import type { LeakPolicy } from './presets.js';

export interface RowChoice extends Watch {
  /** Default: all. */
  languages?: readonly string[];
  /** Languages that are tested and not trained on. */
  without?: readonly string[];
  /** False for a zero-shot run, which has test rows alone. */
  trains: boolean;
  augment?: readonly MachineTranslation[];
  leaks?: LeakPolicy;
}

export interface ChosenRows extends Record<Split, ReleaseRow[]> {
  /** Test rows that match a row of `train`, each with that row. */
  leaks: Map<ReleaseRow, ReleaseRow>;
  valAsTrain: string[];
  counts: {
    empty: number;
    augmented: number;
    augmentedDropped: number;
    trainDropped: number;
    valDropped: number;
  };
}

function checkLanguages(rows: readonly ReleaseRow[], asked: readonly string[] = []): Set<string> {
  const known = [...new Set(rows.map(({ language }) => language))];
  return new Set(
    asked.map((code) => {
      const found = known.find((language) => language.toLowerCase() === code.toLowerCase());
      if (!found) throw new InputError(`There is no language "${code}" here, only ${known.join(', ')}.`);
      return found;
    }),
  );
}

async function apartFrom(rows: ReleaseRow[], others: ReleaseRow[], watch: Watch): Promise<ReleaseRow[]> {
  const matches = await matchesAmong(rows, others, watch);
  return rows.filter((row) => !matches.has(row));
}

/** What a run trains, validates and tests on. The audit is of these rows, not of the files that they came from. */
export async function chooseRows(all: readonly ReleaseRow[], choice: RowChoice): Promise<ChosenRows> {
  const [wanted, untrained] = [checkLanguages(all, choice.languages), checkLanguages(all, choice.without)];
  const own = all.filter(({ language }) => wanted.size === 0 || wanted.has(language));
  const rows = own.filter(({ reference, translation }) => reference && translation);
  const counts = {
    empty: own.length - rows.length,
    augmented: 0,
    augmentedDropped: 0,
    trainDropped: 0,
    valDropped: 0,
  };
  const test = rows.filter(({ split }) => split === 'test');
  if (!choice.trains) return { train: [], val: [], test, leaks: new Map(), valAsTrain: [], counts };

  const hasTrain = new Set(rows.filter(({ split }) => split === 'train').map(({ language }) => language));
  const usable = rows.filter(({ split, language }) => split !== 'test' && !untrained.has(language));
  const isTrain = ({ split, language }: ReleaseRow): boolean => split === 'train' || !hasTrain.has(language);
  let train = usable.filter(isTrain);
  const valAsTrain = [
    ...new Set(train.filter(({ split }) => split === 'val').map(({ language }) => language)),
  ];

  // A group that is trained on validates no language.
  const offered = usable.filter((row) => !isTrain(row));
  const [groups, matches] = [await groupRows(offered, choice), await matchesAmong(offered, train, choice)];
  const trained = new Set(groups.filter((_, index) => matches.has(offered[index])));
  const val = offered.filter((_, index) => !trained.has(groups[index]));
  counts.valDropped = usable.length - train.length - val.length;

  if (choice.leaks === 'drop') {
    counts.trainDropped = train.length;
    train = await apartFrom(train, test, choice);
    counts.trainDropped -= train.length;
  }
  if (choice.augment) {
    // A machine translation can land on a held-out sentence that its source was nothing like.
    const made = withMachineReferences(choice.augment)(train);
    if (made.length === 0)
      throw new InputError('The --augment files translate no pivot text of a training row.');
    const kept = await apartFrom(made, [...val, ...test], choice);
    [counts.augmented, counts.augmentedDropped] = [kept.length, made.length - kept.length];
    train = train.concat(kept);
  }
  if (train.length === 0) throw new InputError('There are no rows to train on.');
  return { train, val, test, leaks: await matchesAmong(test, train, choice), valAsTrain, counts };
}
