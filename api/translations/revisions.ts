import { Injectable } from '@nestjs/common';
import type { Wording } from '../../contract/index.js';
import { leadsLanguage } from '../access/permissions.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { invalidField } from '../http/api-error.js';
import type { MemberRow } from '../members/member.entities.js';
import { Tallies } from './tallies.js';
import { RevisionRow, TranslationRow } from './translation.entities.js';

type Edit = Wording & { key: string };

const saysTheSame = (a: Wording, b: Wording): boolean =>
  a.text === b.text && a.alternatives.join('\n') === b.alternatives.join('\n');

/** Adds revisions. The caller holds the language's lock. */
@Injectable()
export class Revisions {
  constructor(
    private readonly db: Database,
    private readonly tallies: Tallies,
  ) {}

  async revise(
    member: MemberRow,
    translation: TranslationRow,
    edit: Edit & { basedOn: number },
  ): Promise<void> {
    const history = await this.history(translation);
    if (history.some(({ authorId, key }) => authorId === member.id && key === edit.key)) return;
    if (edit.basedOn > history.length) throw invalidField('basedOn', 'There is no such revision');
    const current = history[translation.revision - 1];
    const hasLastWord = member.id === translation.authorId || leadsLanguage(member, translation.languageId);
    const isCurrent = edit.basedOn === current.number;

    if (saysTheSame(edit, current) && edit.note === current.note) {
      const raisedConflict =
        translation.conflict !== null && history[translation.conflict - 1].authorId === member.id;
      if (isCurrent && (hasLastWord || raisedConflict))
        await this.db.update(TranslationRow, translation, { conflict: null });
      return;
    }
    const number = await this.append(member, history, edit, edit.basedOn);
    // One reviewer cannot unsettle verified work; their fix waits for its author or a lead.
    const takesOver =
      isCurrent && (hasLastWord || translation.state !== 'verified' || current.authorId === member.id);
    await this.db.update(
      TranslationRow,
      translation,
      takesOver ? { revision: number, conflict: null } : { conflict: number },
    );
    if (takesOver) await this.tallies.recount(translation.languageId, [translation.id]);
  }

  /** For a second submission of one sentence, which was written without seeing the first. */
  async keepBeside(
    member: MemberRow,
    translation: TranslationRow,
    edit: Edit,
  ): Promise<'unchanged' | 'conflict'> {
    const history = await this.history(translation);
    const isKnown = (revision: RevisionRow): boolean =>
      (revision.authorId === member.id && revision.key === edit.key) ||
      (revision.text === edit.text &&
        edit.alternatives.every((text) => revision.alternatives.includes(text)) &&
        ['', revision.note].includes(edit.note));
    if (history.some(isKnown)) return 'unchanged';
    await this.db.update(TranslationRow, translation, {
      conflict: await this.append(member, history, edit, null),
    });
    return 'conflict';
  }

  private history({ id }: TranslationRow): Promise<RevisionRow[]> {
    return this.db.rows<RevisionRow>(
      sql`SELECT * FROM revision WHERE translation_id = ${id} ORDER BY number`,
    );
  }

  private async append(
    member: MemberRow,
    history: RevisionRow[],
    { key, text, alternatives, note }: Edit,
    basedOn: number | null,
  ): Promise<number> {
    const number = history.length + 1;
    // Going back to an earlier wording brings back its votes, and its author still cannot approve it.
    const ballot =
      history.find((earlier) => saysTheSame(earlier, { text, alternatives, note }))?.ballot ?? number;
    const { translationId } = history[0];
    await this.db.insert(RevisionRow, {
      translationId,
      number,
      ballot,
      basedOn,
      authorId: member.id,
      key,
      text,
      alternatives,
      note,
    });
    return number;
  }
}
