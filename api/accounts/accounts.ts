import { Injectable } from '@nestjs/common';
import type { Account } from '../../contract/index.js';
import { matchKey } from '../../text/match-key.js';
import { Database } from '../database/database.js';
import { sql } from '../database/sql.js';
import { ApiError } from '../http/api-error.js';
import { AccountRow } from './account.entities.js';
import { passwordMatches } from './secrets.js';
import { Throttle } from './throttle.js';

/** Failed sign-ins in a quarter of an hour. A village behind one address is far from the first limit. */
const FAILURES = { address: 1000, nameAtAddress: 10, name: 100 };

@Injectable()
export class Accounts {
  constructor(
    private readonly db: Database,
    private readonly throttle: Throttle,
  ) {}

  async create(username: string, passwordHash: string, isAdmin = false): Promise<number> {
    const created = await this.db.row<{ id: number }>(sql`
      INSERT INTO account (username, username_key, password_hash, is_admin)
      VALUES (${username}, ${matchKey(username)}, ${passwordHash}, ${isAdmin}) ON CONFLICT DO NOTHING RETURNING id`);
    if (!created)
      throw new ApiError('username-taken', 'Somebody has this username. Choose another, or sign in.');
    return created.id;
  }

  named(username: string): Promise<AccountRow | null> {
    return this.db.table(AccountRow).findOneBy({ usernameKey: matchKey(username) });
  }

  hasAdministrator(): Promise<boolean> {
    return this.db.table(AccountRow).existsBy({ isAdmin: true });
  }

  async checkPassword(username: string, password: string, address = ''): Promise<AccountRow> {
    const name = matchKey(username);
    const keys = {
      address: `address ${address}`,
      nameAtAddress: `pair ${address} ${name}`,
      name: `name ${name}`,
    };
    for (const scope of ['nameAtAddress', 'address', 'name'] as const)
      await this.throttle.spend(keys[scope], FAILURES[scope]);
    const account = await this.named(username);
    if (!(await passwordMatches(password, account?.passwordHash)) || !account)
      throw new ApiError('wrong-password', 'The username or password is wrong.');
    await this.throttle.refund(Object.values(keys));
    return account;
  }

  /** Ends every session, token and recovery link of the account, but for the session named. */
  async setPassword(accountId: number, passwordHash: string, keptSessionId = 0): Promise<void> {
    await this.db.transaction(async () => {
      await this.db.table(AccountRow).update(accountId, { passwordHash });
      await this.db.rows(sql`DELETE FROM session WHERE account_id = ${accountId} AND id <> ${keptSessionId}`);
      await this.db.rows(sql`DELETE FROM account_link WHERE account_id = ${accountId}`);
    });
  }

  async describe(accountId: number): Promise<Account> {
    const account = await this.db.get(AccountRow, { id: accountId });
    const campaigns = await this.db.rows<Account['campaigns'][number]>(sql`
      SELECT c.id, c.slug, c.name, m.role, m.state, m.language_id
      FROM member m JOIN campaign c ON c.id = m.campaign_id WHERE m.account_id = ${accountId} ORDER BY c.id`);
    return { ...account, campaigns };
  }
}
