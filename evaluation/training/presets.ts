export interface Recipe {
  /** A name on the Hugging Face Hub, or a folder. */
  model: string;
  /** Rows for each update, over all devices. */
  batch: number;
  learningRate: number;
  /** The length of the run is `steps` if that is set, and otherwise `epochs`. */
  epochs?: number;
  steps?: number;
  /** Without it, every weight is trained. */
  loraRank?: number;
  /** Without it, every row is used once an epoch. */
  temperature?: number;
}

const NLLB_600M = 'facebook/nllb-200-distilled-600M';

/** PARME's three configurations, the recipe of "Mobilizing the Archive", and no training at all. */
export const RECIPES = {
  'parme-1': { model: NLLB_600M, batch: 8, learningRate: 3e-5, epochs: 20 },
  'parme-2': { model: NLLB_600M, batch: 16, learningRate: 5e-4, epochs: 50 },
  'parme-3': { model: NLLB_600M, batch: 16, learningRate: 5e-4, epochs: 100 },
  archive: {
    model: 'facebook/nllb-200-distilled-1.3B',
    batch: 32 * 8,
    learningRate: 1e-4,
    steps: 7500,
    loraRank: 16,
    temperature: 5,
  },
  'zero-shot': { model: NLLB_600M, batch: 16, learningRate: 0, steps: 0 },
} satisfies Record<string, Recipe>;

export type PresetName = keyof typeof RECIPES;

export const DIRECTIONS = ['to-reference', 'from-reference'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What to do with training rows that match a test row. */
export const LEAK_POLICIES = ['refuse', 'drop', 'keep'] as const;
export type LeakPolicy = (typeof LEAK_POLICIES)[number];

export function recipeOf(preset: PresetName, changes: Partial<Recipe>): Recipe {
  const given = Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined));
  return { ...RECIPES[preset], ...(changes.epochs !== undefined && { steps: undefined }), ...given };
}

/** Each language's share of the rows drawn: its number of rows to the power 1/T, scaled to sum to 1. */
export function samplingShares(sizes: Record<string, number>, temperature: number): Record<string, number> {
  const largest = Math.max(...Object.values(sizes));
  const weights = Object.entries(sizes).map(
    ([language, size]) => [language, (size / largest) ** (1 / temperature)] as const,
  );
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return Object.fromEntries(weights.map(([language, weight]) => [language, weight / total]));
}
