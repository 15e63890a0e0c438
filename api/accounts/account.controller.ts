import { Controller } from '@nestjs/common';
import { MoreThan } from 'typeorm';
import {
  changePassword,
  createApiToken,
  listSessions,
  revokeSession,
  setAdministrator,
} from '../../contract/index.js';
import { forbidden } from '../access/permissions.js';
import { Database } from '../database/database.js';
import { ApiError } from '../http/api-error.js';
import type { Call, Reply } from '../http/call.js';
import { Serves } from '../http/serves.js';
import { AccountRow, SessionRow } from './account.entities.js';
import { Accounts } from './accounts.js';
import { hashPassword } from './secrets.js';
import { Sessions } from './sessions.js';

@Controller()
export class AccountController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly sessions: Sessions,
  ) {}

  @Serves(changePassword)
  async changePassword({ caller, body, request }: Call<typeof changePassword>): Reply<typeof changePassword> {
    const { username } = await this.db.get(AccountRow, { id: caller.id });
    await this.accounts.checkPassword(username, body.current, request.ip);
    await this.accounts.setPassword(caller.id, await hashPassword(body.password), caller.sessionId);
  }

  @Serves(listSessions)
  async listSessions({ caller }: Call<typeof listSessions>): Reply<typeof listSessions> {
    const sessions = await this.db
      .table(SessionRow)
      .find({ where: { accountId: caller.id, expiresAt: MoreThan(new Date()) }, order: { id: 'DESC' } });
    return sessions.map((session) => ({ ...session, isCurrent: session.id === caller.sessionId }));
  }

  @Serves(revokeSession)
  async revokeSession({ caller, params }: Call<typeof revokeSession>): Reply<typeof revokeSession> {
    const { id } = await this.db.get(SessionRow, { id: params.sessionId, accountId: caller.id });
    await this.db.table(SessionRow).delete(id);
  }

  @Serves(createApiToken)
  createToken({ caller, body }: Call<typeof createApiToken>): Reply<typeof createApiToken> {
    // Otherwise a leaked token could outlive its revocation.
    if (caller.sessionKind === 'token')
      throw forbidden('A token cannot create tokens. Sign in with your password.');
    return this.sessions.create(caller.id, 'token', body.name, body.days);
  }

  @Serves(setAdministrator)
  setAdministrator({
    body: { username, isAdmin },
  }: Call<typeof setAdministrator>): Reply<typeof setAdministrator> {
    return this.db.locked('accounts', 0, async () => {
      const account = await this.accounts.named(username);
      if (!account) throw new ApiError('not-found', 'Nobody has this username.');
      await this.db.update(AccountRow, account, { isAdmin });
      if (!(await this.accounts.hasAdministrator()))
        throw new ApiError('in-use', 'The last administrator must stay one.');
    });
  }
}
