import { createReadStream } from 'node:fs';
import { Controller } from '@nestjs/common';
import { addSampleSeedCorpus, addSeedCorpus, listSeedCorpora } from '../../contract/index.js';
import { builtFile } from '../../corpus/built-file.js';
import { ActionLog } from '../actions/action-log.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { FileStore } from '../files/file-store.js';
import type { FileRow } from '../files/file.entities.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { runTask } from '../jobs/tasks.js';
import type { MemberRow } from '../members/member.entities.js';
import type { run } from './inspect-seed.task.js';
import { SeedCorpusRow } from './selection.entities.js';

const SAMPLE = 'sample-model-written.tsv';

@Controller()
export class SeedsController {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly log: ActionLog,
  ) {}

  @Serves(addSeedCorpus)
  async add({ member, body }: Call<typeof addSeedCorpus>): Reply<typeof addSeedCorpus> {
    return this.read(
      member,
      await this.files.uploads(member.campaignId, body.uploadIds),
      await this.sourceCodes(member),
    );
  }

  @Serves(addSampleSeedCorpus)
  async addSample({ member }: Call<typeof addSampleSeedCorpus>): Reply<typeof addSampleSeedCorpus> {
    const content = createReadStream(builtFile(`api/selections/data/${SAMPLE}`));
    const file = await this.files.save(
      { campaignId: member.campaignId, name: SAMPLE, isUpload: true },
      content,
    );
    // A campaign with another pivot gets the English alone.
    const codes = (await this.sourceCodes(member)).filter((code, index) => index === 0 || code === 'fa');
    return this.read(member, [file], codes);
  }

  @Serves(listSeedCorpora)
  list({ params: { campaignId } }: Call<typeof listSeedCorpora>): Reply<typeof listSeedCorpora> {
    return this.db.table(SeedCorpusRow).find({ where: { campaignId }, order: { id: 'DESC' } });
  }

  private async sourceCodes({ campaignId }: MemberRow): Promise<string[]> {
    return (await this.db.get(CampaignRow, { id: campaignId })).sourceLanguages.map(({ code }) => code);
  }

  private async read(member: MemberRow, uploads: FileRow[], sourceCodes: string[]): Promise<SeedCorpusRow> {
    const found = await this.files.onDisk(uploads, (files) =>
      runTask<typeof run>('selections/inspect-seed.task.js', { files, sourceCodes }),
    );
    const fileIds = uploads.map(({ id }) => id);
    const name = uploads.map((upload) => upload.name).join(' + ');
    return this.db.transaction(async () => {
      await this.files.keep(fileIds);
      await this.log.record(member, 'seed.add', { pairs: found.pairs });
      return this.db.insert(SeedCorpusRow, { ...found, campaignId: member.campaignId, name, fileIds });
    });
  }
}
