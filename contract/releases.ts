import { z } from 'zod';
import { endpoint } from './endpoint.js';
import { id, total } from './fields.js';
import { Job } from './jobs.js';

export const ReleaseSettings = z.object({
  /** Rows for each language. By default 1,000 or 15%, whichever is less. */
  test: z.int().min(0).max(1_000_000).optional(),
  val: z.int().min(0).max(1_000_000).optional(),
  seed: z.int32().min(0).optional(),
  /** Adds work that is still under review, to train only and labelled. */
  includeUnverified: z.boolean().default(false),
});
export type ReleaseSettings = z.output<typeof ReleaseSettings>;

export const ReleaseSummary = z.object({
  languages: z.array(z.object({ code: z.string(), train: total, val: total, test: total, withheld: total })),
  messages: z.array(z.string()),
});
export type ReleaseSummary = z.output<typeof ReleaseSummary>;

export const Release = z.object({
  id,
  /** Given when the release is complete. */
  number: id.nullable(),
  settings: ReleaseSettings,
  job: Job,
  summary: ReleaseSummary.nullable(),
});
export type Release = z.output<typeof Release>;

export const startRelease = endpoint({
  route: 'POST /campaigns/:campaignId/releases',
  summary: 'Split the verified work into train, val and test in the background',
  access: 'coordinator',
  body: ReleaseSettings,
  response: Release,
});

export const listReleases = endpoint({
  route: 'GET /campaigns/:campaignId/releases',
  summary: 'Releases, newest first',
  access: 'coordinator',
  response: z.array(Release),
});

export const downloadRelease = endpoint({
  route: 'GET /campaigns/:campaignId/releases/:releaseId/archive',
  summary: 'A release as a zip file',
  access: 'coordinator',
  response: 'file',
});
