import { Controller } from '@nestjs/common';
import { addFixedSet, downloadFixedSet, type FixedSet, listFixedSets } from '../../contract/index.js';
import { TRANSLATION } from '../../corpus/formats/index.js';
import { ActionLog } from '../actions/action-log.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { readInSteps } from '../database/in-steps.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import { tableDownload } from '../files/table-download.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { runTask } from '../jobs/tasks.js';
import { LanguageRow } from '../languages/language.entities.js';
import { FixedSetRow, type SentenceRow } from '../sentences/sentence.entities.js';
import { Sentences } from '../sentences/sentences.js';
import { sourceCells } from '../sentences/source-cells.js';
import { Recounts } from '../translations/recounts.js';
import { CURRENT_REVISION } from '../translations/translation-views.js';
import type { run } from './read-fixed-set.task.js';

@Controller()
export class FixedSetsController {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly sentences: Sentences,
    private readonly recounts: Recounts,
    private readonly log: ActionLog,
  ) {}

  @Serves(addFixedSet)
  async add({
    member,
    params: { campaignId },
    body: { name, uploadIds },
  }: Call<typeof addFixedSet>): Reply<typeof addFixedSet> {
    const sourceCodes = (await this.db.get(CampaignRow, { id: campaignId })).sourceLanguages.map(
      ({ code }) => code,
    );
    const sentences = await this.files.onDisk(await this.files.uploads(campaignId, uploadIds), (files) =>
      runTask<typeof run>('fixed-sets/read-fixed-set.task.js', { files, sourceCodes }),
    );
    const id = await this.db.locked('campaign', campaignId, async () => {
      const { id } = await this.db.insert(FixedSetRow, { campaignId, name });
      await this.sentences.addFixed(campaignId, id, sentences);
      await this.log.record(member, 'fixed-set.add', { name, sentences: sentences.length });
      return id;
    });
    await this.recounts.finish(campaignId);
    return (await this.describe(campaignId)).find((set) => set.id === id)!;
  }

  @Serves(listFixedSets)
  list({ params }: Call<typeof listFixedSets>): Reply<typeof listFixedSets> {
    return this.describe(params.campaignId);
  }

  @Serves(downloadFixedSet)
  async download({
    params: { campaignId, fixedSetId, languageId },
  }: Call<typeof downloadFixedSet>): Reply<typeof downloadFixedSet> {
    const set = await this.db.get(FixedSetRow, { id: fixedSetId, campaignId });
    const language = await this.db.get(LanguageRow, { id: languageId });
    const ids = await this.db.ids(
      sql`SELECT id FROM sentence WHERE campaign_id = ${campaignId} AND position < 0 AND fixed_set_id = ${set.id}`,
    );
    const rows = await readInSteps(ids, (some) =>
      this.db.rows<SentenceRow & { text: string | null }>(sql`
        SELECT s.*, (
          SELECT r.text FROM translation t ${CURRENT_REVISION}
          WHERE t.sentence_id = s.id AND t.language_id = ${languageId} AND t.state = 'verified' ORDER BY t.id LIMIT 1)
        FROM sentence s WHERE s.id = ANY(${some}) ORDER BY s.position`),
    );
    const { columns, cellsOf } = sourceCells(await this.db.get(CampaignRow, { id: campaignId }), rows);
    return tableDownload(
      `${set.name}-${language.code}.tsv`,
      ['id', ...columns, TRANSLATION],
      rows.map((row) => [row.externalId, ...cellsOf(row), row.text]),
    );
  }

  private describe(campaignId: number): Promise<FixedSet[]> {
    return this.db.rows<FixedSet>(sql`
      SELECT f.*, (SELECT count(*) FROM sentence WHERE campaign_id = f.campaign_id AND position < 0 AND fixed_set_id = f.id) AS sentences,
        (SELECT coalesce(json_agg(json_build_object('languageId', l.id, 'translated', done.translated, 'verified', done.verified) ORDER BY l.id), '[]')
          FROM language l CROSS JOIN LATERAL (
            SELECT count(DISTINCT s.id) AS translated, count(DISTINCT s.id) FILTER (WHERE t.state = 'verified') AS verified
            FROM sentence s JOIN translation t ON t.sentence_id = s.id
            WHERE s.campaign_id = f.campaign_id AND s.position < 0 AND s.fixed_set_id = f.id
              AND t.language_id = l.id AND t.state NOT IN ('trial', 'rejected')) done
          WHERE l.campaign_id = f.campaign_id) AS progress
      FROM fixed_set f WHERE f.campaign_id = ${campaignId} ORDER BY f.id`);
  }
}
