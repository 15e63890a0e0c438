import { Controller } from '@nestjs/common';
import {
  addDictionaryEntry,
  type DictionaryEntry,
  downloadDictionary,
  listDictionary,
  removeDictionaryEntry,
} from '../../contract/index.js';
import { forbidden, leadsLanguage } from '../access/permissions.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { tableDownload } from '../files/table-download.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { LanguageRow } from '../languages/language.entities.js';
import type { MemberRow } from '../members/member.entities.js';
import { DictionaryEntryRow } from './dictionary.entities.js';

@Controller()
export class DictionaryController {
  constructor(private readonly db: Database) {}

  @Serves(listDictionary)
  list({ member, params }: Call<typeof listDictionary>): Reply<typeof listDictionary> {
    return this.entries(member, params.languageId);
  }

  @Serves(addDictionaryEntry)
  async add({
    member,
    params: { languageId },
    body: { source, translation, note },
  }: Call<typeof addDictionaryEntry>): Reply<typeof addDictionaryEntry> {
    const varietyId = member.languageId === languageId ? member.varietyId : null;
    const [entry] = await this.db.rows<DictionaryEntryRow>(sql`
      INSERT INTO dictionary_entry (language_id, author_id, variety_id, source, translation, note)
      VALUES (${languageId}, ${member.id}, ${varietyId}, ${source}, ${translation}, ${note})
      ON CONFLICT (language_id, author_id, source, translation) DO UPDATE SET note = excluded.note RETURNING *`);
    return { ...entry, author: member.pseudonym, isMine: true };
  }

  @Serves(removeDictionaryEntry)
  async remove({
    member,
    params: { languageId, entryId },
  }: Call<typeof removeDictionaryEntry>): Reply<typeof removeDictionaryEntry> {
    const entry = await this.db.get(DictionaryEntryRow, { id: entryId, languageId });
    if (entry.authorId !== member.id && !leadsLanguage(member, languageId))
      throw forbidden('Only its author or a lead removes an entry.');
    await this.db.table(DictionaryEntryRow).delete(entry.id);
  }

  @Serves(downloadDictionary)
  async download({
    member,
    params,
    query,
  }: Call<typeof downloadDictionary>): Reply<typeof downloadDictionary> {
    const { code } = await this.db.get(LanguageRow, { id: params.languageId });
    const entries = await this.entries(member, params.languageId);
    return tableDownload(
      `${code}-dictionary.${query.format}`,
      ['source', 'translation', 'note', 'variety', 'translator'],
      entries.map(({ source, translation, note, variety, author }) => [
        source,
        translation,
        note,
        variety,
        author,
      ]),
    );
  }

  private entries(
    member: MemberRow,
    languageId: number,
  ): Promise<(DictionaryEntry & { variety: string | null })[]> {
    return this.db.rows(sql`
      SELECT e.*, m.pseudonym AS author, e.author_id = ${member.id} AS is_mine, v.name AS variety
      FROM dictionary_entry e JOIN member m ON m.id = e.author_id LEFT JOIN variety v ON v.id = e.variety_id
      WHERE e.language_id = ${languageId} ORDER BY lower(e.source), e.id`);
  }
}
