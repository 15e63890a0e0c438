import { Controller } from '@nestjs/common';
import { addOutsideSet, listOutsideSets, removeOutsideSet } from '../../contract/index.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { runTask } from '../jobs/tasks.js';
import { OutsideSetRow } from './held-out.entities.js';
import type { run } from './outside-set.task.js';

@Controller()
export class OutsideSetsController {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly log: ActionLog,
  ) {}

  @Serves(addOutsideSet)
  async add({
    member,
    params: { campaignId },
    body,
  }: Call<typeof addOutsideSet>): Reply<typeof addOutsideSet> {
    const uploads = await this.files.uploads(campaignId, body.uploadIds);
    const texts = await this.files.onDisk(uploads, (files) =>
      runTask<typeof run>(
        'held-out/outside-set.task.js',
        files.map(({ path }) => path),
      ),
    );
    const name = uploads.map((upload) => upload.name).join(' + ');
    return this.db.transaction(async () => {
      await this.log.record(member, 'outside-set.add', { name });
      const [{ id }] = await this.db.insertMany(OutsideSetRow, [{ campaignId, name, texts }], ['id']);
      return { id, name, texts: texts.length };
    });
  }

  @Serves(listOutsideSets)
  list({ params }: Call<typeof listOutsideSets>): Reply<typeof listOutsideSets> {
    return this.db.rows(
      sql`SELECT id, name, cardinality(texts) AS texts FROM outside_set WHERE campaign_id = ${params.campaignId} ORDER BY id`,
    );
  }

  @Serves(removeOutsideSet)
  remove({
    member,
    params: { campaignId, outsideSetId },
  }: Call<typeof removeOutsideSet>): Reply<typeof removeOutsideSet> {
    return this.db.transaction(async () => {
      const { id, name } = await this.db.get(OutsideSetRow, { id: outsideSetId, campaignId });
      await this.db.table(OutsideSetRow).delete(id);
      await this.log.record(member, 'outside-set.remove', { name });
    });
  }
}
