import { t } from '../messages/en/errors.js';
import { ApiError } from './api.js';

/** Under these codes only the server's own words, in English, name the cause. */
const WITH_DETAIL = ['bad-file', 'invalid-request', 'not-ready', 'in-use', 'too-large', 'unavailable'];

export function describeError(error: unknown): string {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  if (!t.has(error.code)) return error.message;
  const fields = Object.entries(error.fields ?? {}).map(([field, fault]) => `${field}: ${fault}`);
  const details = fields.length > 0 ? fields : WITH_DETAIL.includes(error.code) ? [error.message] : [];
  return [t(error.code), ...details].join('\n');
}
