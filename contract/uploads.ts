import { z } from 'zod';
import { endpoint } from './endpoint.js';
import { id, line, total } from './fields.js';

export const MAX_UPLOAD_BYTES = 1024 ** 3;

export const uploadFile = endpoint({
  route: 'POST /campaigns/:campaignId/uploads',
  summary:
    "Store a file for a later request to use. The name's extension gives its format. Unused files go after a day",
  access: 'coordinator',
  query: z.object({ name: line(200).min(1) }),
  upload: MAX_UPLOAD_BYTES,
  response: z.object({ id, name: z.string(), bytes: total }),
});

/** One table, or two line-aligned files. */
export const uploadIds = z.array(id).min(1).max(2);
