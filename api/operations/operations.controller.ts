import { Controller } from '@nestjs/common';
import { getHealth, getMetrics, getOpenApi, getReadiness } from '../../contract/index.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { Reply } from '../http/call.js';
import { openApiDocument } from '../http/openapi.js';
import { Serves } from '../http/serves.js';
import { Metrics } from './metrics.js';

@Controller()
export class OperationsController {
  private document?: Record<string, unknown>;

  constructor(
    private readonly db: Database,
    private readonly metrics: Metrics,
  ) {}

  @Serves(getMetrics)
  async prometheus(): Reply<typeof getMetrics> {
    return { name: 'metrics.txt', content: Buffer.from(await this.metrics.text()) };
  }

  @Serves(getOpenApi)
  async openApi(): Reply<typeof getOpenApi> {
    return (this.document ??= openApiDocument());
  }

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
