import { createHash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { ActionLog } from '../actions/action-log.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import { Needs } from '../translations/needs.js';
import { Recounts } from '../translations/recounts.js';
import { SentenceRow } from './sentence.entities.js';

export type SourceTexts = Pick<SentenceRow, 'reference' | 'pivot' | 'pivotCode'>;
export type NewSentence = SourceTexts & Partial<Pick<SentenceRow, 'batch' | 'externalId'>>;

/** Benchmarks take the positions from here up, which puts them ahead of everything else. */
const FIRST_FIXED_POSITION = -1_000_000_000;

const hashOf = ({ reference, pivot, pivotCode }: SourceTexts): string =>
  createHash('sha256').update(`${reference}\n${pivotCode}\n${pivot}`).digest('base64url').slice(0, 22);

@Injectable()
export class Sentences {
  constructor(
    private readonly db: Database,
    private readonly needs: Needs,
    private readonly recounts: Recounts,
    private readonly log: ActionLog,
  ) {}

  async onOffer(campaignId: number, id: number): Promise<SentenceRow & { referenceCode: string }> {
    const sentence = await this.db.row<SentenceRow & { referenceCode: string }>(sql`
      SELECT s.*, c.source_languages->0->>'code' AS reference_code FROM sentence s JOIN campaign c ON c.id = s.campaign_id
      WHERE s.id = ${id} AND s.campaign_id = ${campaignId} AND s.position IS NOT NULL`);
    if (!sentence) throw new ApiError('not-found', 'There is no such sentence.');
    return sentence;
  }

  /** The id of each sentence, adding those that the campaign lacks. With `offer`, they join the end of the queue. */
  add(
    campaignId: number,
    sentences: NewSentence[],
    { offer, importId }: { offer: boolean; importId?: number },
  ): Promise<number[]> {
    return this.db.locked('campaign', campaignId, async () => {
      const hashes = sentences.map(hashOf);
      const known = await this.db.rows<Pick<SentenceRow, 'id' | 'textHash' | 'position'>>(sql`
        SELECT id, text_hash, position FROM sentence
        WHERE campaign_id = ${campaignId} AND fixed_set_id IS NULL AND text_hash = ANY(${hashes})`);
      const rows = new Map(known.map((row) => [row.textHash, row]));
      let position = await this.lastPosition(campaignId, 0, 2 ** 31 - 1);
      const fresh = new Map<string, Partial<SentenceRow>>();
      const lateOffers: typeof known = [];
      for (const [index, textHash] of hashes.entries()) {
        const row = rows.get(textHash);
        if (row && offer && row.position === null)
          lateOffers.push(Object.assign(row, { position: ++position }));
        if (row || fresh.has(textHash)) continue;
        const { reference, pivot, pivotCode, batch = null } = sentences[index];
        fresh.set(textHash, {
          campaignId,
          reference,
          pivot,
          pivotCode,
          batch,
          importId,
          textHash,
          position: offer ? ++position : null,
        });
      }
      const added = await this.db.insertMany(
        SentenceRow,
        [...fresh.values()],
        ['id', 'textHash', 'position'],
      );
      for (const row of added) rows.set(row.textHash, row);
      // Once something else has put it in the queue, undoing the import that brought it must leave it there.
      if (lateOffers.length > 0)
        await this.db.rows(sql`
          UPDATE sentence s SET position = late.position, import_id = NULL
          FROM json_to_recordset(${JSON.stringify(lateOffers)}) AS late(id int, position int) WHERE s.id = late.id`);
      if (offer)
        await this.needs.refreshCampaign(
          campaignId,
          [...added, ...lateOffers].map(({ id }) => id),
        );
      return hashes.map((hash) => rows.get(hash)!.id);
    });
  }

  /** Every row of a benchmark is kept, even one that repeats another. The caller finishes the recounts. */
  addFixed(campaignId: number, fixedSetId: number, sentences: NewSentence[]): Promise<void> {
    return this.needs.withEveryLanguage(campaignId, async (languageIds) => {
      const after = await this.lastPosition(campaignId, FIRST_FIXED_POSITION, 0);
      const rows = sentences.map((sentence, at) => ({
        ...sentence,
        campaignId,
        fixedSetId,
        textHash: hashOf(sentence),
        position: after + at + 1,
      }));
      await this.db.insertMany(SentenceRow, rows);
      for (const id of languageIds) await this.recounts.order(id, 'needs', { after, before: 0 });
    });
  }

  setState(actor: { campaignId: number; id?: number }, id: number, state: 'retired' | 'kept'): Promise<void> {
    return this.db.locked('campaign', actor.campaignId, async () => {
      const sentence = await this.onOffer(actor.campaignId, id);
      if (sentence.state === state) return;
      await this.db.update(SentenceRow, sentence, { state });
      await this.needs.refreshCampaign(actor.campaignId, [id]);
      if (state === 'retired') await this.db.rows(sql`DELETE FROM lease WHERE sentence_id = ${id}`);
      await this.log.record(actor, state === 'retired' ? 'sentence.retire' : 'sentence.restore', {
        sentence: id,
      });
    });
  }

  private async lastPosition(campaignId: number, above: number, below: number): Promise<number> {
    const [{ last }] = await this.db.rows<{ last: number | null }>(sql`
      SELECT max(position) AS last FROM sentence WHERE campaign_id = ${campaignId} AND position > ${above} AND position < ${below}`);
    return last ?? above;
  }
}
