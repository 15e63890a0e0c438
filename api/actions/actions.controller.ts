import { Controller } from '@nestjs/common';
import { listActions } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';

@Controller()
export class ActionsController {
  constructor(private readonly db: Database) {}

  @Serves(listActions)
  list({ params, query }: Call<typeof listActions>): Reply<typeof listActions> {
    return this.db.rows(sql`
      SELECT a.*, m.pseudonym AS actor FROM action a LEFT JOIN member m ON m.id = a.actor_id
      WHERE a.campaign_id = ${params.campaignId} ${andIf(query.before, sql`a.id < ${query.before}`)}
      ORDER BY a.id DESC LIMIT ${query.limit}`);
  }
}
