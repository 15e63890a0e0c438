import { z } from 'zod';
import { endpoint } from './endpoint.js';
import { id, timestamp, total } from './fields.js';
import { Job } from './jobs.js';
import { uploadIds } from './uploads.js';

const Pair = z.object({ reference: z.string(), pivot: z.string() });

export const SeedCorpus = z.object({
  id,
  name: z.string(),
  pairs: total,
  /** Null for a corpus in the reference language alone. */
  pivotCode: z.string().nullable(),
  preview: z.array(Pair),
  createdAt: timestamp,
});
export type SeedCorpus = z.output<typeof SeedCorpus>;

export const addSeedCorpus = endpoint({
  route: 'POST /campaigns/:campaignId/seeds',
  summary: 'Read uploaded files as a seed corpus. A bad file changes nothing',
  access: 'coordinator',
  body: z.object({ uploadIds }),
  response: SeedCorpus,
});

export const addSampleSeedCorpus = endpoint({
  route: 'POST /campaigns/:campaignId/seeds/sample',
  summary: 'Add the model-written English and Farsi sample. The reference language must be English',
  access: 'coordinator',
  response: SeedCorpus,
});

export const listSeedCorpora = endpoint({
  route: 'GET /campaigns/:campaignId/seeds',
  summary: 'Seed corpora, newest first',
  access: 'coordinator',
  response: z.array(SeedCorpus),
});

export const SelectionSettings = z.object({
  size: z.int().min(1).max(1_000_000),
  batch: z.int().min(1).max(1_000_000).optional(),
  seed: z.int32().min(0).optional(),
  filter: z.boolean().default(true),
});
export type SelectionSettings = z.output<typeof SelectionSettings>;

export const SelectionSummary = z.object({
  read: total,
  valid: total,
  selected: total,
  dropped: z.array(z.object({ filter: z.string(), count: total, samples: z.array(Pair) })),
  /** Set when the valid pairs ran out. */
  shortfall: z.string().nullable(),
});
export type SelectionSummary = z.output<typeof SelectionSummary>;

export const Selection = z.object({
  id,
  seedId: id,
  settings: SelectionSettings,
  job: Job,
  summary: SelectionSummary.nullable(),
});
export type Selection = z.output<typeof Selection>;

export const startSelection = endpoint({
  route: 'POST /campaigns/:campaignId/selections',
  summary: "Select sentences in the background, and add them to the end of the campaign's queue",
  access: 'coordinator',
  body: SelectionSettings.extend({ seedId: id }),
  response: Selection,
});

export const listSelections = endpoint({
  route: 'GET /campaigns/:campaignId/selections',
  summary: 'Selections, newest first',
  access: 'coordinator',
  response: z.array(Selection),
});
