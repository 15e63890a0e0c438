import { type Sql, sql } from '../database/sql.js';

/** A column `job`, shaped as the contract's, for a table with a `job_id`. */
export const JOB_COLUMN: Sql = sql`(
  SELECT json_build_object('id', j.id, 'kind', j.kind, 'state', j.state, 'progress', j.progress, 'error', j.error, 'createdAt', j.created_at)
  FROM job j WHERE j.id = job_id) AS job`;
