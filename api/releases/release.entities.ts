import { Column, Entity, Index, PrimaryColumn, Unique } from 'typeorm';
import type { Release, ReleaseSettings, ReleaseSummary } from '../../contract/index.js';
import type { ReleaseFile } from '../../corpus/index.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import { CreatedAt, Id, Reference } from '../database/columns.js';
import { JobRow } from '../jobs/job.entities.js';
import { MemberRow } from '../members/member.entities.js';

/** Stored deflated, so that a download is zipped without compressing anything again. */
export interface PackedFile extends ReleaseFile {
  crc: number;
  fileId: number;
}

/** Once it has a number, only its state changes. */
@Entity('release')
@Unique(['campaignId', 'number'])
export class ReleaseRow {
  @Id() id!: number;
  @Reference(() => CampaignRow) campaignId!: number;
  @Reference(() => JobRow) jobId!: number;
  @Column('integer', { nullable: true }) number!: number | null;
  @Column('text', { default: 'private' }) state!: Release['state'];
  @Column('jsonb') settings!: ReleaseSettings;
  @Column('jsonb', { nullable: true }) summary!: ReleaseSummary | null;
  @Column('jsonb', { default: [] }) files!: PackedFile[];
  @CreatedAt() createdAt!: Date;
}

/** What each member gave to a release. Names are looked up at each download, so that they can be taken back. */
@Entity('release_credit')
export class CreditRow {
  @Id() id!: number;
  @Index() @Reference(() => ReleaseRow) releaseId!: number;
  @Reference(() => MemberRow, { nullable: true, onDelete: 'SET NULL' }) memberId!: number | null;
  @Column('text') pseudonym!: string;
  @Column('text') language!: string;
  /** Rows that they translated or fixed, and rows that they approved. */
  @Column('integer') translations!: number;
  @Column('integer') reviews!: number;
}

export interface TestRow {
  reference: string;
  translation: string;
  variety: string;
}

/** A language's test rows, in the order of its file, for the leaderboard. */
@Entity('test_set')
export class TestSetRow {
  @Reference(() => ReleaseRow, { primary: true }) releaseId!: number;
  @PrimaryColumn('text') language!: string;
  @Column('jsonb') rows!: TestRow[];
}
