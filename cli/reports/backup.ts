import { count } from '../output.js';

export function describeBackup({ rows }: { rows: Record<string, number> }): string {
  return `campaigns: ${count(rows.campaign ?? 0)}, accounts: ${count(rows.account ?? 0)}, translations: ${count(rows.translation ?? 0)}`;
}
