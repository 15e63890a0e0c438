import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { Controller } from '@nestjs/common';
import {
  addSampleSeedCorpus,
  addSeedCorpus,
  downloadSeedProblems,
  listSeedCorpora,
  removeSeedCorpus,
} from '../../contract/index.js';
import { builtFile } from '../../corpus/built-file.js';
import { ActionLog } from '../actions/action-log.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import type { FileRow } from '../files/file.entities.js';
import { ApiError } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { runTask } from '../jobs/tasks.js';
import type { MemberRow } from '../members/member.entities.js';
import type { run, SeedFiles } from './inspect-seed.task.js';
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
  async add({
    member,
    body: { uploadIds, ...options },
  }: Call<typeof addSeedCorpus>): Reply<typeof addSeedCorpus> {
    return this.read(member, await this.files.uploads(member.campaignId, uploadIds), {
      ...options,
      sourceCodes: await this.sourceCodes(member),
    });
  }

  @Serves(addSampleSeedCorpus)
  async addSample({ member }: Call<typeof addSampleSeedCorpus>): Reply<typeof addSampleSeedCorpus> {
    const content = createReadStream(builtFile(`api/selections/data/${SAMPLE}`));
    const file = await this.files.save(
      { campaignId: member.campaignId, name: SAMPLE, isUpload: true },
      content,
    );
    // A campaign with another pivot gets the English alone.
    const sourceCodes = (await this.sourceCodes(member)).filter(
      (code, index) => index === 0 || code === 'fa',
    );
    return this.read(member, [file], { sourceCodes, reading: {}, skipBadRows: false });
  }

  @Serves(listSeedCorpora)
  list({ params: { campaignId } }: Call<typeof listSeedCorpora>): Reply<typeof listSeedCorpora> {
    return this.db.table(SeedCorpusRow).find({ where: { campaignId }, order: { id: 'DESC' } });
  }

  @Serves(downloadSeedProblems)
  async problems({
    params: { campaignId, seedId },
  }: Call<typeof downloadSeedProblems>): Reply<typeof downloadSeedProblems> {
    return this.files.download((await this.db.get(SeedCorpusRow, { id: seedId, campaignId })).problemsFileId);
  }

  @Serves(removeSeedCorpus)
  remove({
    member,
    params: { campaignId, seedId },
  }: Call<typeof removeSeedCorpus>): Reply<typeof removeSeedCorpus> {
    return this.db.locked('campaign', campaignId, async () => {
      const seed = await this.db.get(SeedCorpusRow, { id: seedId, campaignId });
      const isUsed = await this.db.row(sql`
        SELECT 1 FROM selection s JOIN job j ON j.id = s.job_id WHERE s.seed_id = ${seedId} AND (s.after_batch IS NOT NULL OR j.state IN ('queued', 'running'))`);
      if (isUsed) throw new ApiError('in-use', 'Sentences have been selected from this corpus.');
      await this.db.table(SeedCorpusRow).delete(seedId);
      await this.files.free([...seed.fileIds, seed.problemsFileId]);
      await this.log.record(member, 'seed.remove', { pairs: seed.pairs });
    });
  }

  private async sourceCodes({ campaignId }: MemberRow): Promise<string[]> {
    return (await this.db.get(CampaignRow, { id: campaignId })).sourceLanguages.map(({ code }) => code);
  }

  private async read(
    member: MemberRow,
    uploads: FileRow[],
    options: Omit<SeedFiles, 'files'>,
  ): Promise<SeedCorpusRow> {
    const { campaignId } = member;
    const { problems, ...found } = await this.files.onDisk(uploads, (files) =>
      runTask<typeof run>('selections/inspect-seed.task.js', { ...options, files }),
    );
    const identity = [uploads.map(({ sha256 }) => sha256).sort(), found];
    const fingerprint = createHash('sha256').update(JSON.stringify(identity)).digest('hex');
    const rows = problems.map(({ file, line, reason }) => [file, line, reason]);
    const problemsFile = await this.files.saveTable(campaignId, 'seed-problems.csv', {
      columns: ['file', 'line', 'cause'],
      rows,
    });
    return this.db.locked('campaign', campaignId, async () => {
      const same = await this.db.table(SeedCorpusRow).findOneBy({ campaignId, fingerprint });
      if (same) return same;
      const fileIds = uploads.map(({ id }) => id);
      await this.files.keep([...fileIds, problemsFile.id]);
      await this.log.record(member, 'seed.add', { pairs: found.pairs });
      return this.db.insert(SeedCorpusRow, {
        ...found,
        campaignId,
        name: uploads.map(({ name }) => name).join(' + '),
        fileIds,
        reading: options.reading,
        fingerprint,
        problems: problems.length,
        problemsFileId: problemsFile.id,
      });
    });
  }
}
