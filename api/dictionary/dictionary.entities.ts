import { Column, Entity, Unique } from 'typeorm';
import { Id, Reference } from '../database/columns.js';
import { LanguageRow, VarietyRow } from '../languages/language.entities.js';
import { MemberRow } from '../members/member.entities.js';

@Entity('dictionary_entry')
@Unique(['languageId', 'authorId', 'source', 'translation'])
export class DictionaryEntryRow {
  @Id() id!: number;
  @Reference(() => LanguageRow) languageId!: number;
  @Reference(() => MemberRow) authorId!: number;
  @Reference(() => VarietyRow, { nullable: true }) varietyId!: number | null;
  @Column('text') source!: string;
  @Column('text') translation!: string;
  @Column('text') note!: string;
}
