import type { Database } from '../database/database.js';
import { sql } from '../database/sql.js';

/** A campaign's sentences on offer, and those that were retired. */
export async function sentenceTotals(
  db: Database,
  campaignId: number,
): Promise<{ sentences: number; retired: number }> {
  const totals = await db.row<{ sentences: number; retired: number }>(
    sql`SELECT sentences, retired FROM sentence_total WHERE campaign_id = ${campaignId}`,
  );
  return totals ?? { sentences: 0, retired: 0 };
}
