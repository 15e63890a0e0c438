import { Injectable } from '@nestjs/common';
import type { BulkFixPlan } from '../../contract/index.js';
import { cleanText } from '../../text/clean.js';
import { matchKey } from '../../text/match-key.js';
import { Database } from '../database/database.js';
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

/** The caller of `apply` and `undo` holds the language's lock. */
@Injectable()
export class BulkFixes {
  constructor(
    private readonly db: Database,
    private readonly tallies: Tallies,
  ) {}

  async changes(
    languageId: number,
    { memberId, orthographyId, replacements }: BulkFixPlan,
  ): Promise<Change[]> {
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
      FROM translation t ${CURRENT_REVISION}
      WHERE t.author_id = ${memberId} AND t.language_id = ${languageId} AND t.orthography_id IS NOT DISTINCT FROM ${orthographyId} ORDER BY t.id`);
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

  async apply(actor: MemberRow, languageId: number, plan: BulkFixPlan): Promise<BulkFixRow> {
    const changes = await this.changes(languageId, plan);
    const fix = await this.db.insert(BulkFixRow, { ...plan, languageId, translations: changes.length });
    await this.makeCurrent(actor, languageId, changes, `fix:${fix.id}`);
    return fix;
  }

  /** Gives the number of translations restored. */
  async undo(actor: MemberRow, fix: BulkFixRow): Promise<number> {
    // Compared by text, since undoing a later fix brings this one's text back under a new number.
    const earlier = await this.db.rows<Revision>(sql`
      SELECT b.translation_id, b.text, b.alternatives, r.note, b.ballot, r.number AS based_on, ${NEXT_NUMBER} AS number
      FROM translation t ${CURRENT_REVISION}
      JOIN revision f ON f.translation_id = t.id AND f.key = ${`fix:${fix.id}:`} || t.id
      JOIN revision b ON b.translation_id = t.id AND b.number = f.based_on
      WHERE t.author_id = ${fix.memberId} AND r.text = f.text AND r.alternatives = f.alternatives`);
    await this.makeCurrent(actor, fix.languageId, earlier, `undo:${fix.id}`);
    await this.db.update(BulkFixRow, fix, { isUndone: true });
    return earlier.length;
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
