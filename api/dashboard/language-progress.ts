import type { Dashboard, Language, MemberState, TranslationState } from '../../contract/index.js';

const TEST_ROWS = 1000;

export interface Cell {
  languageId: number;
  varietyId: number | null;
  orthographyId: number | null;
  state: TranslationState;
  isTrainOnly: boolean;
  count: number;
}

export interface Headcount {
  languageId: number;
  varietyId: number | null;
  state: MemberState;
  count: number;
}

type Progress = Omit<Dashboard['languages'][number], 'wanted' | 'agreement'>;

const sum = (rows: { count: number }[]): number => rows.reduce((total, { count }) => total + count, 0);

const inState = (rows: (Cell | Headcount)[], state: string): number =>
  sum(rows.filter((row) => row.state === state));

const byState = (cells: Cell[]): Pick<Progress, 'pending' | 'disputed' | 'verified' | 'rejected'> => ({
  pending: inState(cells, 'pending'),
  disputed: inState(cells, 'disputed'),
  verified: inState(cells, 'verified'),
  rejected: inState(cells, 'rejected'),
});

/** A test set is in one orthography, so only a variety's best one counts. */
function fitForTest(cells: Cell[]): number {
  const fit = cells.filter(({ state, isTrainOnly }) => state === 'verified' && !isTrainOnly);
  return Math.max(
    0,
    ...fit.map(({ orthographyId }) => sum(fit.filter((cell) => cell.orthographyId === orthographyId))),
  );
}

export function describeLanguage(language: Language, allCells: Cell[], allPeople: Headcount[]): Progress {
  const cells = allCells.filter(({ languageId }) => languageId === language.id);
  const people = allPeople.filter(({ languageId }) => languageId === language.id);
  const varietyIds: (number | null)[] = language.varieties.map(({ id }) => id);
  if (varietyIds.length === 0 || cells.some(({ varietyId }) => varietyId === null)) varietyIds.push(null);
  const testShare = Math.ceil(TEST_ROWS / varietyIds.length);
  return {
    languageId: language.id,
    ...byState(cells),
    people: inState(people, 'active'),
    applicants: inState(people, 'applied'),
    // The author cannot be one of the approvers.
    canReachQuorum: inState(people, 'active') > language.quorum,
    varieties: varietyIds.map((varietyId) => {
      const own = cells.filter((cell) => cell.varietyId === varietyId);
      const speakers = inState(
        people.filter((row) => row.varietyId === varietyId),
        'active',
      );
      return {
        varietyId,
        ...byState(own),
        people: speakers,
        testShare,
        hasEnoughForTest: fitForTest(own) >= testShare,
      };
    }),
  };
}
