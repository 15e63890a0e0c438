import { z } from 'zod';
import { endpoint } from './endpoint.js';
import { id, total } from './fields.js';
import { uploadIds } from './uploads.js';

export const OutsideSet = z.object({ id, name: z.string(), texts: total });
export type OutsideSet = z.output<typeof OutsideSet>;

export const addOutsideSet = endpoint({
  route: 'POST /campaigns/:campaignId/outside-sets',
  summary:
    "Name an outside benchmark. Its sentences and their near-duplicates stay out of later selections, mined pairs, and releases' train and val",
  access: 'coordinator',
  body: z.object({ uploadIds }),
  response: OutsideSet,
});

export const listOutsideSets = endpoint({
  route: 'GET /campaigns/:campaignId/outside-sets',
  summary: 'The benchmarks that are kept out',
  access: 'coordinator',
  response: z.array(OutsideSet),
});

export const removeOutsideSet = endpoint({
  route: 'DELETE /campaigns/:campaignId/outside-sets/:outsideSetId',
  summary: 'Stop keeping a benchmark out',
  access: 'coordinator',
});
