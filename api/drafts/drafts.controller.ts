import { Controller } from '@nestjs/common';
import { type Drafts, getDrafts, makeDrafts, switchDrafts } from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { SPLITS_LANE } from '../held-out/held-out.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { JobQueue } from '../jobs/job-queue.js';
import { JobRow } from '../jobs/job.entities.js';
import { LanguageRow } from '../languages/language.entities.js';
import { DRAFT_JOB, DraftJob } from './draft-job.js';

@Controller()
export class DraftsController {
  constructor(
    private readonly db: Database,
    private readonly queue: JobQueue,
    private readonly drafting: DraftJob,
    private readonly log: ActionLog,
  ) {}

  @Serves(getDrafts)
  async get({ params: { campaignId } }: Pick<Call<typeof getDrafts>, 'params'>): Reply<typeof getDrafts> {
    const { chat } = this.drafting;
    const [reserved] = await this.db.rows<Drafts['reserved']>(sql`
      SELECT count(*) FILTER (WHERE split = 'test') AS test, count(*) FILTER (WHERE split = 'val') AS val
      FROM pin WHERE campaign_id = ${campaignId} AND split <> 'train' AND language IS NULL`);
    return {
      service: chat ? { host: new URL(chat.endpoint).host, model: chat.model } : null,
      isOn: (await this.db.get(CampaignRow, { id: campaignId })).offersDrafts,
      reserved,
      ready: await this.db.rows(sql`
        SELECT l.id AS language_id, (
          SELECT count(*) FROM draft d
          WHERE d.language_id = l.id AND EXISTS (SELECT FROM need WHERE sentence_id = d.sentence_id AND language_id = l.id))
        FROM language l WHERE l.campaign_id = ${campaignId} ORDER BY l.id`),
      job: await this.db
        .table(JobRow)
        .findOne({ where: { campaignId, kind: DRAFT_JOB }, order: { id: 'DESC' } }),
    };
  }

  @Serves(makeDrafts)
  make({ member, params, body }: Call<typeof makeDrafts>): Reply<typeof makeDrafts> {
    return this.db.transaction(async () => {
      const { code } = await this.db.get(LanguageRow, { id: body.languageId, campaignId: params.campaignId });
      this.drafting.requireChat();
      await this.queue.enqueue(params.campaignId, DRAFT_JOB, { lane: SPLITS_LANE, input: body });
      await this.log.record(member, 'drafts.make', { language: code, count: body.count });
      return this.get({ params });
    });
  }

  @Serves(switchDrafts)
  switch({ member, params, body }: Call<typeof switchDrafts>): Reply<typeof switchDrafts> {
    return this.db.transaction(async () => {
      await this.db.table(CampaignRow).update(params.campaignId, { offersDrafts: body.isOn });
      await this.log.record(member, 'drafts.switch', body);
      return this.get({ params });
    });
  }
}
