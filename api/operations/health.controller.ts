import { Controller } from '@nestjs/common';
import { getHealth, getReadiness } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';

@Controller()
export class HealthController {
  constructor(private readonly db: Database) {}

  @Serves(getHealth)
  async health(): Reply<typeof getHealth> {
    return { status: 'ok' };
  }

  @Serves(getReadiness)
  async readiness(): Reply<typeof getReadiness> {
    await this.db.rows(sql`SELECT 1`);
    return { status: 'ok' };
  }
}
