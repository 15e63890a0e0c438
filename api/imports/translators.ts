import { Injectable } from '@nestjs/common';
import { groupBy } from '../../corpus/group-by.js';
import { hashToken } from '../accounts/secrets.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import type { LanguageRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';
import { Members } from '../members/members.js';
import { Tallies } from '../translations/tallies.js';
import { TranslatorNameRow } from './import.entities.js';

/** The people behind imported work. The caller holds the campaign's lock. */
@Injectable()
export class Translators {
  constructor(
    private readonly db: Database,
    private readonly members: Members,
    private readonly tallies: Tallies,
  ) {}

  /** The member that a name stands for, who is created if the name is new. A pseudonym from a release finds its owner. */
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

  /** The caller holds every language's lock too. */
  async merge(from: MemberRow, into: MemberRow): Promise<void> {
    const moved = await this.db.rows<{ id: number; languageId: number }>(sql`
      WITH names AS (UPDATE translator_name SET member_id = ${into.id} WHERE member_id = ${from.id}),
        fixes AS (UPDATE bulk_fix SET member_id = ${into.id} WHERE member_id = ${from.id}),
        credits AS (UPDATE release_credit SET member_id = ${into.id} WHERE member_id = ${from.id}),
        revisions AS (UPDATE revision SET author_id = ${into.id} WHERE author_id = ${from.id})
      UPDATE translation SET author_id = ${into.id} WHERE author_id = ${from.id} RETURNING id, language_id`);
    await this.db.table(MemberRow).delete(from.id);
    // Releases have published the old pseudonym, and importing one of them must still find its owner.
    for (const [languageId, translations] of groupBy(moved, (translation) => translation.languageId)) {
      await this.db.insert(TranslatorNameRow, {
        languageId,
        nameHash: hashToken(from.pseudonym),
        memberId: into.id,
      });
      await this.tallies.recount(
        languageId,
        translations.map(({ id }) => id),
      );
    }
  }
}
