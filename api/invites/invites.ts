import { Injectable } from '@nestjs/common';
import { governs } from '../access/permissions.js';
import { hashToken } from '../accounts/secrets.js';
import { Database } from '../database/database.js';
import { MemberRow } from '../members/member.entities.js';
import { InviteRow } from './invite.entities.js';

@Injectable()
export class Invites {
  constructor(private readonly db: Database) {}

  /** The invite, if it can still be used. It lapses with its issuer's right to make it. */
  async live(token: string): Promise<InviteRow | undefined> {
    const invite = await this.db
      .table(InviteRow)
      .findOneBy({ tokenHash: hashToken(token), isRevoked: false });
    if (!invite || invite.expiresAt <= new Date() || invite.uses >= (invite.maxUses ?? Infinity))
      return undefined;
    return governs(await this.db.get(MemberRow, { id: invite.issuerId }), invite) ? invite : undefined;
  }
}
