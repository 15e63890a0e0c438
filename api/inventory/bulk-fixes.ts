import { Injectable } from '@nestjs/common';
import type { BulkFixPlan } from '../../contract/index.js';
import { cleanText } from '../../text/clean.js';
import { matchKey } from '../../text/match-key.js';
import { Database } from '../database/database.js';
import { inSteps, readInSteps } from '../database/in-steps.js';
import { sql } from '../database/sql.js';
import type { MemberRow } from '../members/member.entities.js';
import { Tallies } from '../translations/tallies.js';
import { CURRENT_REVISION } from '../translations/translation-views.js';
import { RevisionRow } from '../translations/translation.entities.js';
import { BulkFixRow } from './bulk-fix.entities.js';

type Revision = Pick<
  RevisionRow,
  'translationId' | 'text' | 'alternatives' | 'note' | 'ballot' | 'number' | 'basedOn'
>;

export interface Change extends Revision {
  before: string;
  keepsApprovals: boolean;
}

/** The number for translation `t`'s next revision, which a conflict may have put beyond the current one's successor. */
const NEXT_NUMBER = sql`(SELECT max(number) + 1 FROM revision WHERE translation_id = t.id)`;

@Injectable()
export class BulkFixes {
  constructor(
    private readonly db: Database,
    private readonly tallies: Tallies,
  ) {}

  async preview(languageId: number, plan: BulkFixPlan): Promise<Change[]> {
    return readInSteps(await this.translationsOf(languageId, plan), (ids) => this.changes(ids, plan));
  }

  /** One that is cut short stays in the list, and can be undone. */
  async apply(actor: MemberRow, languageId: number, plan: BulkFixPlan): Promise<BulkFixRow> {
    const fix = await this.db.insert(BulkFixRow, { ...plan, languageId, translations: 0 });
    await inSteps(await this.translationsOf(languageId, plan), (ids) =>
      this.db.locked('language', languageId, async () => {
        const changes = await this.changes(ids, plan);
        await this.makeCurrent(actor, languageId, changes, `fix:${fix.id}`);
        await this.db.update(BulkFixRow, fix, { translations: fix.translations + changes.length });
      }),
    );
    return fix;
  }

  /** Gives the number of translations restored. */
  async undo(actor: MemberRow, fix: BulkFixRow): Promise<number> {
    let restored = 0;
    await inSteps(await this.translationsOf(fix.languageId, fix), (ids) =>
      this.db.locked('language', fix.languageId, async () => {
        // Compared by text, since undoing a later fix brings this one's text back under a new number.
        const earlier = await this.db.rows<Revision>(sql`
          SELECT b.translation_id, b.text, b.alternatives, r.note, b.ballot, r.number AS based_on, ${NEXT_NUMBER} AS number
          FROM translation t ${CURRENT_REVISION}
          JOIN revision f ON f.translation_id = t.id AND f.key = ${`fix:${fix.id}:`} || t.id
          JOIN revision b ON b.translation_id = t.id AND b.number = f.based_on
          WHERE t.id = ANY(${ids}) AND r.text = f.text AND r.alternatives = f.alternatives`);
        await this.makeCurrent(actor, fix.languageId, earlier, `undo:${fix.id}`);
        restored += earlier.length;
      }),
    );
    await this.db.update(BulkFixRow, fix, { isUndone: true });
    return restored;
  }

  private translationsOf(languageId: number, { memberId, orthographyId }: BulkFixPlan): Promise<number[]> {
    return this.db.ids(sql`
      SELECT id FROM translation
      WHERE author_id = ${memberId} AND language_id = ${languageId} AND orthography_id IS NOT DISTINCT FROM ${orthographyId}`);
  }

  private async changes(ids: number[], { replacements }: BulkFixPlan): Promise<Change[]> {
    const map = new Map(
      replacements.flatMap(({ from, to }): [string, string][] => [
        [from.toUpperCase(), to.toUpperCase()],
        [from, to],
      ]),
    );
    const fixed = (text: string): string =>
      cleanText([...text].map((character) => map.get(character) ?? character).join('')) || text;
    const current = await this.db.rows<Revision>(sql`
      SELECT r.translation_id, r.text, r.alternatives, r.note, r.ballot, r.number AS based_on, ${NEXT_NUMBER} AS number
      FROM translation t ${CURRENT_REVISION} WHERE t.id = ANY(${ids}) ORDER BY t.id`);
    return current.flatMap((revision) => {
      const was = [revision.text, ...revision.alternatives];
      const [text, ...alternatives] = was.map(fixed);
      if ([text, ...alternatives].every((now, index) => now === was[index])) return [];
      const keepsApprovals = matchKey(text) === matchKey(revision.text);
      return [
        {
          ...revision,
          text,
          alternatives,
          before: revision.text,
          keepsApprovals,
          ballot: keepsApprovals ? revision.ballot : revision.number,
        },
      ];
    });
  }

  private async makeCurrent(
    actor: MemberRow,
    languageId: number,
    revisions: Revision[],
    keyPrefix: string,
  ): Promise<void> {
    await this.db.insertMany(
      RevisionRow,
      revisions.map(({ translationId, number, ballot, basedOn, text, alternatives, note }) => ({
        ...{ translationId, number, ballot, basedOn, text, alternatives, note },
        ...{ authorId: actor.id, isBulkFix: true, key: `${keyPrefix}:${translationId}` },
      })),
    );
    const ids = revisions.map(({ translationId }) => translationId);
    await this.db.rows(sql`
      UPDATE translation t SET revision = c.number
      FROM unnest(${ids}::int[], ${revisions.map(({ number }) => number)}::int[]) AS c(id, number) WHERE t.id = c.id`);
    await this.tallies.recount(languageId, ids);
  }
}
