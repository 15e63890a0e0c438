import { Inject, Injectable } from '@nestjs/common';
import { InputError } from '../../text/input-error.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { CONFIG, type Config } from '../config.js';
import { Database } from '../database/database.js';
import { inSteps } from '../database/in-steps.js';
import { sql } from '../database/sql.js';
import { HeldOut } from '../held-out/held-out.js';
import { ApiError } from '../http/api-error.js';
import { type JobHandler, JobRunner } from '../jobs/job-runner.js';
import { runTask } from '../jobs/tasks.js';
import { LanguageRow } from '../languages/language.entities.js';
import { CURRENT_REVISION } from '../translations/translation-views.js';
import { DraftRow } from './draft.entities.js';
import type { run as draft } from './draft.task.js';
import type { run as reserve } from './reserve.task.js';

export const DRAFT_JOB = 'drafts';

type Reservation = Parameters<typeof reserve>[0];
type Queued = Reservation['sentences'][number] & { sentenceId: number };

@Injectable()
export class DraftJob {
  constructor(
    private readonly db: Database,
    private readonly heldOut: HeldOut,
    @Inject(CONFIG) private readonly config: Config,
    runner: JobRunner,
  ) {
    runner.handle(DRAFT_JOB, this.draft);
  }

  /** Undefined until the server's operator names an endpoint and a model. */
  get chat(): { endpoint: string; model: string; apiKey?: string } | undefined {
    const {
      HAMZABAN_CHAT_ENDPOINT: endpoint,
      HAMZABAN_CHAT_MODEL: model,
      HAMZABAN_API_KEY: apiKey,
    } = this.config;
    return endpoint && model ? { endpoint, model, apiKey } : undefined;
  }

  requireChat(): NonNullable<DraftJob['chat']> {
    if (!this.chat)
      throw new ApiError(
        'not-ready',
        'Whoever runs the server has to set HAMZABAN_CHAT_ENDPOINT and HAMZABAN_CHAT_MODEL first.',
      );
    return this.chat;
  }

  private readonly draft: JobHandler = async ({ campaignId, input }, { signal, onProgress }) => {
    const { languageId, count } = input as { languageId: number; count: number };
    const chat = this.requireChat();
    const campaign = await this.db.get(CampaignRow, { id: campaignId });
    const language = await this.db.get(LanguageRow, { id: languageId });
    onProgress({ stage: 'reserve' });
    const { pins, toDraft, examples } = await this.plan(language, count, signal);
    if (examples.length === 0)
      throw new InputError(
        `${language.name} has no verified work outside val and test to build drafts from.`,
      );
    await inSteps(pins, (some) => this.heldOut.pin(campaignId, some), signal);
    await this.db.update(CampaignRow, campaign, { offersDrafts: true });

    const settings = { from: campaign.sourceLanguages[0].name, to: language.name, examples };
    await runTask<typeof draft>(
      'drafts/draft.task.js',
      { chat, settings, sentences: toDraft },
      {
        signal,
        onProgress,
        onPart: (drafts) =>
          this.db.insertMany(
            DraftRow,
            drafts.filter(({ text }) => text).map((one) => ({ ...one, languageId })),
          ),
      },
    );
    return async () => {};
  };

  private async plan(
    { id, campaignId }: LanguageRow,
    count: number,
    signal: AbortSignal,
  ): ReturnType<typeof reserve> {
    const sentences = await this.db.inPages<Queued, Reservation['sentences'][number]>(
      (after, limit) => sql`
        SELECT position AS id, id AS sentence_id, reference, pivot,
          (SELECT count(*) > 0 FROM need WHERE sentence_id = s.id AND language_id = ${id})
            AND (SELECT count(*) = 0 FROM draft WHERE sentence_id = s.id AND language_id = ${id}) AS is_wanted
        FROM sentence s WHERE campaign_id = ${campaignId} AND position > ${after} AND state <> 'retired' ORDER BY position LIMIT ${limit}`,
      ({ sentenceId, ...sentence }) => ({ ...sentence, id: sentenceId }),
    );
    const examples = await this.db.inPages<Reservation['examples'][number] & { id: number }>(
      (after, limit) => sql`
        SELECT t.id, s.reference AS source, s.pivot, r.text AS target
        FROM (SELECT * FROM translation WHERE language_id = ${id} AND state = 'verified' AND id > ${after} ORDER BY id LIMIT ${limit}) t
        ${CURRENT_REVISION} JOIN sentence s ON s.id = t.sentence_id ORDER BY t.id`,
    );
    const [earlier, heldOut] = [await this.heldOut.pins(campaignId), await this.heldOut.allTexts(campaignId)];
    return runTask<typeof reserve>(
      'drafts/reserve.task.js',
      { sentences, examples, earlier, heldOut, count },
      { signal },
    );
  }
}
