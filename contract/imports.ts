import { z } from 'zod';
import { endpoint } from './endpoint.js';
import { id, line, total } from './fields.js';
import { Job } from './jobs.js';
import { Reading, uploadIds } from './uploads.js';

export const ImportSettings = z.object({
  reading: Reading.default({}),
  /** `verified` was checked elsewhere, and is released as it is. `review` goes to the reviewers. */
  status: z.enum(['verified', 'review']),
  /** For rows that name none. */
  translator: line(120).default(''),
  variety: line(120).default(''),
  orthography: line(120).default(''),
  /** The translators have agreed to be named, with their counties. Otherwise they are credited by pseudonym. */
  publishNames: z.boolean().default(false),
  /** Adds the source sentences to the queue, for the other languages to translate. */
  offerSentences: z.boolean().default(true),
});
export type ImportSettings = z.output<typeof ImportSettings>;

export const ImportSummary = z.object({
  added: total,
  alreadyThere: total,
  /** Rows that were left out, which `downloadImportProblems` lists. */
  problems: total,
  translators: total,
  /** In English: what was passed over, and rows in an unexpected script. */
  notes: z.array(z.string()),
});
export type ImportSummary = z.output<typeof ImportSummary>;

export const Import = z.object({
  id,
  name: z.string(),
  languageId: id,
  job: Job,
  summary: ImportSummary.nullable(),
  isUndone: z.boolean(),
});
export type Import = z.output<typeof Import>;

export const startImport = endpoint({
  route: 'POST /campaigns/:campaignId/imports',
  summary:
    'Import existing translations in the background. New varieties and orthographies are added. Importing twice adds nothing',
  access: 'coordinator',
  body: ImportSettings.extend({ uploadIds, languageId: id }),
  response: Import,
});

export const listImports = endpoint({
  route: 'GET /campaigns/:campaignId/imports',
  summary: 'Imports, newest first',
  access: 'coordinator',
  response: z.array(Import),
});

export const downloadImportProblems = endpoint({
  route: 'GET /campaigns/:campaignId/imports/:importId/problems',
  summary: 'The rows that an import or a book left out, each with its cause, as CSV',
  access: 'coordinator',
  response: 'file',
});

export const undoImport = endpoint({
  route: 'DELETE /campaigns/:campaignId/imports/:importId',
  summary: 'Remove what an import or a book added, but for translations that somebody has since revised',
  access: 'coordinator',
  response: z.object({ removed: total, kept: total }),
});

export const updateTranslator = endpoint({
  route: 'PATCH /campaigns/:campaignId/translators/:translatorId',
  summary: 'Change how an imported translator (a member in the state `credited`) is credited',
  access: 'coordinator',
  body: z
    .object({ realName: line(120), county: line(120), publishName: z.boolean(), publishCounty: z.boolean() })
    .partial(),
});

export const mergeTranslator = endpoint({
  route: 'POST /campaigns/:campaignId/translators/:translatorId/merge',
  summary: "Give an imported translator's work to another member, who is the same person",
  access: 'coordinator',
  body: z.object({ intoId: id }),
});
