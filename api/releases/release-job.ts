import { createReadStream } from 'node:fs';
import { Injectable } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import type { ReleaseSettings } from '../../contract/index.js';
import type { ReleaseOptions } from '../../corpus/index.js';
import { InputError } from '../../text/input-error.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { Database } from '../database/database.js';
import { FileStore } from '../files/file-store.js';
import { HeldOut } from '../held-out/held-out.js';
import { type JobHandler, JobRunner } from '../jobs/job-runner.js';
import { runTask } from '../jobs/tasks.js';
import { LanguageRow } from '../languages/language.entities.js';
import { Recounts } from '../translations/recounts.js';
import { corpusRows, type CreditedRow } from './corpus-rows.js';
import { Credits } from './credits.js';
import { type PackedFile, ReleaseRow, TestSetRow } from './release.entities.js';
import type { run } from './release.task.js';

export const RELEASE_JOB = 'release';

@Injectable()
export class ReleaseJob {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly heldOut: HeldOut,
    private readonly credits: Credits,
    private readonly recounts: Recounts,
    runner: JobRunner,
  ) {
    runner.handle(RELEASE_JOB, this.build);
  }

  private readonly build: JobHandler = async ({ id, campaignId }, context) => {
    const release = await this.db.get(ReleaseRow, { jobId: id });
    const { includeUnverified, machineUploadIds } = release.settings;
    const languages = await this.db.table(LanguageRow).find({ where: { campaignId }, order: { id: 'ASC' } });
    // A quorum that has just changed must apply to every row.
    await this.recounts.finish(campaignId);
    let rows: CreditedRow[] = [];
    for (const language of languages)
      rows = rows.concat(await corpusRows(this.db, language, includeUnverified));
    if (rows.length === 0)
      throw new InputError(`There is no ${includeUnverified ? '' : 'verified '}work to release yet.`);
    const number = (await this.db.table(ReleaseRow).countBy({ campaignId, number: MoreThan(0) })) + 1;
    const options = await this.options(campaignId, number, languages, release.settings);

    return this.files.onDisk(
      await this.files.uploads(campaignId, machineUploadIds),
      async (machine, folder) => {
        const built = await runTask<typeof run>(
          'releases/release.task.js',
          { rows, options, machinePaths: machine.map(({ path }) => path), folder },
          context,
        );
        const files: PackedFile[] = [];
        for (const { packedPath, ...file } of built.files) {
          const stored = await this.files.save(
            { campaignId, name: file.path, isUpload: false },
            createReadStream(packedPath),
          );
          files.push({ ...file, fileId: stored.id });
        }
        // Pinned first: should the release then fail, a split is kept that nobody saw, which does no harm.
        await context.write(built.newPins, (some) =>
          this.heldOut.pin(
            campaignId,
            some.map(({ at, split }) => ({ ...rows[at], split })),
          ),
        );
        return async () => {
          await this.files.keep(files.map(({ fileId }) => fileId));
          await this.credits.record(release.id, built.credits);
          await this.db.insertMany(
            TestSetRow,
            built.testSets.map((set) => ({ ...set, releaseId: release.id })),
          );
          await this.db.update(ReleaseRow, release, { number, summary: built.summary, files });
        };
      },
    );
  };

  private async options(
    campaignId: number,
    number: number,
    languages: LanguageRow[],
    settings: ReleaseSettings,
  ): Promise<ReleaseOptions & { referenceLanguage: string }> {
    const { test, val, seed, ablationSizes, leaveOneOut, hideTest } = settings;
    const { name, description, licence, sourceLanguages } = await this.db.get(CampaignRow, {
      id: campaignId,
    });
    const earlier = await this.heldOut.pins(campaignId);
    // A test set that was never released has nothing to freeze.
    const released = new Set(earlier.flatMap(({ split, language }) => (split === 'test' ? [language] : [])));
    return {
      test,
      val,
      seed,
      ablationSizes,
      leaveOneOut,
      earlier,
      exclude: await this.heldOut.benchmarkTexts(campaignId),
      referenceLanguage: sourceLanguages[0].code,
      languages: Object.fromEntries(
        languages.map(({ code, name, script, isTestFrozen }) => [
          code,
          { name, script, frozen: isTestFrozen && released.has(code) },
        ]),
      ),
      card: {
        title: `${name}, release ${number}`,
        description,
        license: licence.toLowerCase(),
        credits: await this.credits.books(campaignId),
        hideTest,
      },
    };
  }
}
