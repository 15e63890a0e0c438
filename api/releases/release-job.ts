import { createReadStream } from 'node:fs';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import { InputError } from '../../text/input-error.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { FileStore, inScratchFolder } from '../files/file-store.js';
import { type JobHandler, JobRunner } from '../jobs/job-runner.js';
import { runTask } from '../jobs/tasks.js';
import { LanguageRow } from '../languages/language.entities.js';
import { corpusRows } from './corpus-rows.js';
import { ReleaseRow } from './release.entities.js';
import type { run } from './release.task.js';

export const RELEASE_JOB = 'release';

@Injectable()
export class ReleaseJob {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    runner: JobRunner,
  ) {
    runner.handle(RELEASE_JOB, this.build);
  }

  private readonly build: JobHandler = async ({ id, campaignId }, context) => {
    const release = await this.db.get(ReleaseRow, { jobId: id });
    const campaign = await this.db.get(CampaignRow, { id: campaignId });
    const { includeUnverified, ...sizes } = release.settings;
    const rows = await corpusRows(this.db, campaignId, includeUnverified);
    if (rows.length === 0)
      throw new InputError(`There is no ${includeUnverified ? '' : 'verified '}work to release yet.`);
    const languages = await this.db.table(LanguageRow).findBy({ campaignId });
    const options = {
      ...sizes,
      referenceLanguage: campaign.sourceLanguages[0].code,
      languages: Object.fromEntries(languages.map(({ code, name, script }) => [code, { name, script }])),
    };
    const number = (await this.db.table(ReleaseRow).countBy({ campaignId, number: MoreThan(0) })) + 1;
    return inScratchFolder(async (folder) => {
      const { archive, summary } = await runTask<typeof run>(
        'releases/release.task.js',
        { rows, options, folder },
        context,
      );
      const file = await this.files.save(
        { campaignId, name: `${campaign.slug}-${number}.zip`, isUpload: false },
        createReadStream(archive),
      );
      return async () => {
        await this.files.keep([file.id]);
        await this.db.update(ReleaseRow, release, { number, summary, archiveId: file.id });
      };
    });
  };
}
