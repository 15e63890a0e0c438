import { Injectable } from '@nestjs/common';
import { groupBy } from '../../corpus/group-by.js';
import { hashToken } from '../accounts/secrets.js';
import { Database } from '../database/database.js';
import { inSteps } from '../database/in-steps.js';
import { sql } from '../database/sql.js';
import type { LanguageRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';
import { Members } from '../members/members.js';
import { Needs } from '../translations/needs.js';
import { Tallies } from '../translations/tallies.js';
import { TranslatorNameRow } from './import.entities.js';

/** The people behind imported work. */
@Injectable()
export class Translators {
  constructor(
    private readonly db: Database,
    private readonly members: Members,
    private readonly needs: Needs,
    private readonly tallies: Tallies,
  ) {}

  /**
   * The member that a name stands for, who is created if the name is new. A pseudonym from a release finds its owner.
   * The caller holds the campaign's lock.
   */
  async named(
    { id: languageId, campaignId }: LanguageRow,
    name: string,
    profile: Partial<MemberRow>,
    prefix?: string,
  ): Promise<number> {
    const nameHash = hashToken(name);
    const known = await this.db.row<{ id: number }>(sql`
      SELECT member_id AS id FROM translator_name WHERE language_id = ${languageId} AND name_hash = ${nameHash}
      UNION ALL SELECT id FROM member WHERE campaign_id = ${campaignId} AND pseudonym = ${name}`);
    if (known) return known.id;
    const { id } = await this.members.create(
      campaignId,
      { realName: name, ...profile, languageId, role: 'volunteer', state: 'credited' },
      prefix,
    );
    await this.db.insert(TranslatorNameRow, { languageId, nameHash, memberId: id });
    return id;
  }

  /** If it is cut short, merging again finishes it. */
  async merge(from: MemberRow, into: MemberRow): Promise<void> {
    const work = (): Promise<number[]> =>
      this.db.ids(sql`SELECT id FROM translation WHERE author_id = ${from.id}`);
    await inSteps(await work(), (ids) =>
      this.needs.withEveryLanguage(from.campaignId, () => this.move(ids, from, into)),
    );
    await this.needs.withEveryLanguage(from.campaignId, async () => {
      // An import may have given them more meanwhile.
      await this.move(await work(), from, into);
      await this.db.rows(sql`
        WITH names AS (UPDATE translator_name SET member_id = ${into.id} WHERE member_id = ${from.id}),
          fixes AS (UPDATE bulk_fix SET member_id = ${into.id} WHERE member_id = ${from.id})
        UPDATE release_credit SET member_id = ${into.id} WHERE member_id = ${from.id}`);
      await this.db.table(MemberRow).delete(from.id);
    });
  }

  private async move(ids: number[], from: MemberRow, into: MemberRow): Promise<void> {
    const moved = await this.db.rows<{ id: number; languageId: number }>(sql`
      WITH revisions AS (UPDATE revision SET author_id = ${into.id} WHERE translation_id = ANY(${ids}) AND author_id + 0 = ${from.id})
      UPDATE translation SET author_id = ${into.id} WHERE id = ANY(${ids}) RETURNING id, language_id`);
    for (const [languageId, translations] of groupBy(moved, (translation) => translation.languageId)) {
      // Releases have published the old pseudonym, and importing one of them must still find its owner.
      const name = { languageId, nameHash: hashToken(from.pseudonym), memberId: into.id };
      await this.db.insertMany(TranslatorNameRow, [name], [], { skipExisting: true });
      await this.tallies.recount(
        languageId,
        translations.map(({ id }) => id),
      );
    }
  }
}
