import { type Sql, sql } from '../database/sql.js';

/** A subquery: each person's latest vote on each ballot of translation `t`, unless they undid it. */
export const STANDING_VOTES: Sql = sql`(
  SELECT * FROM (
    SELECT DISTINCT ON (ballot, voter_id) * FROM vote WHERE translation_id = t.id ORDER BY ballot, voter_id, id DESC) latest
  WHERE verdict <> 'undo')`;
