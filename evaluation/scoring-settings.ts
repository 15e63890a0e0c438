import { InputError } from '../text/input-error.js';
import { bleu } from './metrics/bleu.js';
import { chrfMetrics } from './metrics/chrf.js';
import type { Metric, MetricName } from './metrics/metric.js';
import { ter } from './metrics/ter.js';
import { TOKENIZERS, type Tokenizer, type TokenizerName } from './metrics/tokenizers.js';

/** The release whose scores these equal, and to which a signature therefore refers. */
export const SACREBLEU_VERSION = '2.6.0';
export const DEFAULT_SEED = 12345;

export interface ScoringSettings {
  /** Default: all, with spBLEU only when there is a `sentencePiece`. */
  metrics?: readonly MetricName[];
  /** For BLEU. Default 13a. */
  tokenizer?: TokenizerName;
  /** From `loadSentencePiece`. */
  sentencePiece?: Tokenizer;
  lowercase?: boolean;
  /** Deletes Unicode punctuation, except apostrophes, from both sides. */
  stripPunctuation?: boolean;
  /** Bootstrap resamples, for intervals and p-values. Default: 1,000 for several systems, none for one. */
  resamples?: number;
  seed?: number;
}

/** `archive` is the setting of Meng, Bateman and Anastasopoulos, "Mobilizing the Archive". */
export const PRESETS = {
  archive: { lowercase: true, stripPunctuation: true },
} satisfies Record<string, ScoringSettings>;

export function metricsFor(settings: ScoringSettings, referenceCount: number): Metric[] {
  const { metrics, tokenizer = '13a', sentencePiece, lowercase = false } = settings;
  if (metrics?.includes('spbleu') && !sentencePiece)
    throw new InputError('spBLEU needs a SentencePiece model.');
  if (metrics?.length === 0) throw new InputError('Name at least one metric.');
  return [
    bleu('bleu', { name: tokenizer, separate: TOKENIZERS[tokenizer] }, lowercase),
    ...(sentencePiece ? [bleu('spbleu', sentencePiece, lowercase)] : []),
    ...chrfMetrics(lowercase),
    ter(referenceCount),
  ].filter(({ name }) => metrics?.includes(name) ?? true);
}

export function prepareText(text: string, { lowercase, stripPunctuation }: ScoringSettings): string {
  const cased = lowercase ? text.toLowerCase() : text;
  return stripPunctuation ? cased.replace(/(?!['’])\p{P}/gu, '') : cased;
}

export function signatureOf(metric: Metric, settings: ScoringSettings, referenceCount: number): string {
  return [
    `nrefs:${referenceCount}`,
    settings.resamples && `bs:${settings.resamples}|seed:${settings.seed ?? DEFAULT_SEED}`,
    metric.settings,
    // sacreBLEU has no such step, and a score made with it must not pass for one made without.
    settings.stripPunctuation && 'strip:punct',
    `version:${SACREBLEU_VERSION}`,
  ]
    .filter(Boolean)
    .join('|');
}
