import { Controller } from '@nestjs/common';
import {
  addSystemOutput,
  compareOutputs,
  downloadTestSources,
  getLeaderboard,
  Leaderboard,
  listSystemOutputs,
  removeSystemOutput,
  type TranslationDirection,
} from '../../contract/index.js';
import { groupBy } from '../../corpus/group-by.js';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { andIf, sql } from '../database/sql.js';
import { FileStore } from '../files/file-store.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { runTask } from '../jobs/tasks.js';
import { ReleaseRow, TestSetRow } from '../releases/release.entities.js';
import { SystemOutputRow } from './output.entities.js';
import type { run as readOutput } from './read-output.task.js';
import type { run as score } from './score.task.js';

const RESAMPLES = 1000;

interface Place {
  campaignId: number;
  releaseId: number;
}

interface View {
  language?: string;
  direction: TranslationDirection;
}

@Controller()
export class LeaderboardController {
  constructor(
    private readonly db: Database,
    private readonly files: FileStore,
    private readonly log: ActionLog,
  ) {}

  @Serves(downloadTestSources)
  async sources({ params, query }: Call<typeof downloadTestSources>): Reply<typeof downloadTestSources> {
    const test = await this.testSet(params, query);
    return {
      name: `${query.language}-test-${query.direction}.txt`,
      content: Buffer.from(test.map(({ source }) => `${source}\n`).join('')),
    };
  }

  @Serves(addSystemOutput)
  async add({
    member,
    params,
    body: { uploadId, ...output },
  }: Call<typeof addSystemOutput>): Reply<typeof addSystemOutput> {
    const uploads = await this.files.uploads(params.campaignId, [uploadId]);
    const test = await this.testSet(params, output);
    const texts = await this.files.onDisk(uploads, ([{ path }]) =>
      runTask<typeof readOutput>('leaderboard/read-output.task.js', { path, test }),
    );
    return this.db.transaction(async () => {
      await this.db.table(SystemOutputRow).delete({ ...output, releaseId: params.releaseId });
      await this.log.record(member, 'output.add', output);
      return this.db.insert(SystemOutputRow, { ...output, releaseId: params.releaseId, texts });
    });
  }

  @Serves(listSystemOutputs)
  async list({ params }: Call<typeof listSystemOutputs>): Reply<typeof listSystemOutputs> {
    return this.db.rows(
      sql`SELECT id, system, language, direction FROM system_output WHERE release_id = ${await this.releaseId(params)} ORDER BY system, language`,
    );
  }

  @Serves(removeSystemOutput)
  async remove({ params }: Call<typeof removeSystemOutput>): Reply<typeof removeSystemOutput> {
    const { id } = await this.db.get(SystemOutputRow, {
      id: params.outputId,
      releaseId: await this.releaseId(params),
    });
    await this.db.table(SystemOutputRow).delete(id);
  }

  @Serves(getLeaderboard)
  async leaderboard({ params, query }: Call<typeof getLeaderboard>): Reply<typeof getLeaderboard> {
    const outputs = await this.outputs(params, query);
    const languages = [...new Set(outputs.map(({ language }) => language))];
    const systems = [...groupBy(outputs, ({ system }) => system)]
      .filter(([, own]) => own.length === languages.length)
      .map(([name, own]) => ({ name, outputs: own.flatMap(({ texts }) => texts) }));
    if (systems.length === 0) return [];
    const segments = [];
    for (const language of languages) {
      const test = await this.testSet(params, { ...query, language });
      for (const { reference, variety } of test)
        segments.push({ references: [reference], language, variety: variety || undefined });
    }
    const scores = await runTask<typeof score>('leaderboard/score.task.js', {
      segments,
      systems,
      options: { metrics: ['bleu', 'chrf++', 'ter'], resamples: RESAMPLES },
    });
    return Leaderboard.parse(scores).sort((a, b) => b['chrf++'].score - a['chrf++'].score);
  }

  @Serves(compareOutputs)
  async compare({ params, query }: Call<typeof compareOutputs>): Reply<typeof compareOutputs> {
    const onPage = <Item>(items: Item[]): Item[] => items.slice(query.offset, query.offset + query.limit);
    const test = await this.testSet(params, query);
    const systems = (await this.outputs(params, query)).map(({ system, texts }) => ({
      name: system,
      outputs: onPage(texts),
    }));
    const segments = onPage(test).map(({ reference }) => ({ references: [reference] }));
    const scores =
      segments.length * systems.length > 0
        ? await runTask<typeof score>('leaderboard/score.task.js', {
            segments,
            systems,
            options: { metrics: ['chrf++'], resamples: 0, sentences: true },
          })
        : [];
    return {
      total: test.length,
      sentences: onPage(test).map((row, at) => ({
        ...row,
        outputs: systems.map(({ name, outputs }, system) => ({
          system: name,
          text: outputs[at],
          score: scores[system].sentences![at]['chrf++']!,
        })),
      })),
    };
  }

  private async releaseId({ campaignId, releaseId }: Place): Promise<number> {
    return (await this.db.get(ReleaseRow, { id: releaseId, campaignId })).id;
  }

  private async outputs(place: Place, { language, direction }: View): Promise<SystemOutputRow[]> {
    return this.db.rows<SystemOutputRow>(sql`
      SELECT * FROM system_output WHERE release_id = ${await this.releaseId(place)} AND direction = ${direction}
        ${andIf(language, sql`language = ${language}`)} ORDER BY language, system`);
  }

  private async testSet(
    place: Place,
    { language, direction }: Required<View>,
  ): Promise<{ source: string; reference: string; variety: string }[]> {
    const { rows } = await this.db.get(TestSetRow, { releaseId: await this.releaseId(place), language });
    return rows.map(({ reference, translation, variety }) =>
      direction === 'into-reference'
        ? { source: translation, reference, variety }
        : { source: reference, reference: translation, variety },
    );
  }
}
