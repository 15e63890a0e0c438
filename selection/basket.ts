import { NearDuplicateSet } from '../corpus/near-duplicates/index.js';
import type { Pace } from '../corpus/pace.js';
import type { DropReason } from './drop-tally.js';
import type { SeedPair, Settings } from './options.js';

const FIRST_BATCH = 250;
const LARGEST_BATCH = 3000;

/** What a strategy chooses from. A candidate is a position in `pairs`, which holds the valid pairs. */
export interface Pool {
  pairs: SeedPair[];
  /** Each pair's pivot words. */
  words: Uint32Array;
  keptOut: NearDuplicateSet;
  settings: Settings;
  pace: Pace;
}

export type Budget = Pick<Settings, 'size' | 'words'>;

export interface Taken {
  candidate: number;
  batch: number;
  score: number | null;
}

export interface BasketEvents {
  onTake?: (basket: Basket) => void;
  onSkip?: (reason: DropReason, candidate: number) => void;
}

/** Takes what a strategy offers, best first. It keeps the budget, the batches and the rule against twins. */
export class Basket {
  readonly taken: Taken[] = [];
  words = 0;
  full = false;
  /** The number of the batch that is being filled, from 1. */
  batch = 1;
  /** How many more sentences that batch takes. */
  room: number;
  private readonly twins?: Record<keyof SeedPair, NearDuplicateSet>;

  constructor(
    private readonly pool: Pool,
    readonly budget: Budget,
    private readonly events: BasketEvents = {},
  ) {
    const { earlier, filters } = pool.settings;
    this.room = this.nextBatchSize();
    if (filters.has('near-duplicate'))
      this.twins = { reference: new NearDuplicateSet(), pivot: new NearDuplicateSet() };
    for (const pair of earlier) this.remember(pair);
  }

  /** Whether the candidate was taken. The first that would overspend a word budget ends the selection. */
  offer(candidate: number, score: number | null): boolean {
    const pair = this.pool.pairs[candidate];
    const reason = this.reasonToSkip(pair);
    if (reason) {
      this.events.onSkip?.(reason, candidate);
      return false;
    }
    const words = this.words + this.pool.words[candidate];
    if (words > (this.budget.words ?? Infinity)) {
      this.full = this.taken.length > 0;
      return false;
    }
    this.taken.push({ candidate, batch: this.batch, score });
    this.remember(pair);
    this.words = words;
    this.full = this.taken.length === this.budget.size || words === this.budget.words;
    if (--this.room === 0) [this.batch, this.room] = [this.batch + 1, this.nextBatchSize()];
    this.events.onTake?.(this);
    return true;
  }

  /** 250, 500, 1,000 and 2,000 are each 250 more than all before, which also suits a selection that is extended. */
  private nextBatchSize(): number {
    const { batch, earlier } = this.pool.settings;
    const usual = batch ?? Math.min(LARGEST_BATCH, earlier.length + this.taken.length + FIRST_BATCH);
    return Math.min(usual, (this.budget.size ?? Infinity) - this.taken.length);
  }

  private reasonToSkip({ reference, pivot }: SeedPair): DropReason | undefined {
    const { keptOut } = this.pool;
    if (keptOut.size > 0 && (keptOut.has(reference) || keptOut.has(pivot))) return 'kept-out';
    if (this.twins?.reference.has(reference) || this.twins?.pivot.has(pivot)) return 'near-duplicate';
    return undefined;
  }

  private remember({ reference, pivot }: SeedPair): void {
    this.twins?.reference.add(reference);
    this.twins?.pivot.add(pivot);
  }
}
