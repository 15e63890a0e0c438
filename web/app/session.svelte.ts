import type { Account } from '../../contract/index.js';
import { api, apiEvents } from './api.js';
import { forget, forgetUnder, recall, remember } from './storage.js';

/** The start of the keys under which one person's things lie on this device. */
export const shelfOf = ({ id, username }: Account): string => `${id}/${encodeURIComponent(username)}/`;

class Session {
  /** Remembered on the device, so that work goes on offline and after the sign-in has expired. */
  account = $state.raw(recall<Account | null>('account', null));
  /** What the server last said of the cookie. */
  status = $state<'unknown' | 'valid' | 'expired'>('unknown');
  needsSetup = $state(false);

  async refresh(signal?: AbortSignal): Promise<void> {
    const before = this.account;
    const { account, needsSetup } = await api('GET /session', { signal });
    if (this.account !== before) return;
    this.needsSetup = needsSetup;
    if (account) this.signedIn(account);
    else if (needsSetup) this.signedOut();
    else this.status = 'expired';
  }

  signedIn(account: Account): void {
    if (this.account && this.account.id !== account.id) this.signedOut();
    remember('account', account);
    [this.account, this.status, this.needsSetup] = [account, 'valid', false];
  }

  /** Drafts and unsent work stay, for their owner's next sign-in. */
  signedOut(): void {
    if (this.account) forgetUnder(`${shelfOf(this.account)}cache/`);
    forget('account');
    [this.account, this.status] = [null, 'expired'];
  }

  /** Tabs share one cookie, and in another of them someone else may have signed in. */
  isStillMine(account: Account): boolean {
    return recall<Account | null>('account', this.account)?.id === account.id;
  }
}

export const session = new Session();

apiEvents.onSignedOut = () => (session.status = 'expired');

addEventListener('storage', () => {
  const account = recall<Account | null>('account', null);
  if (account?.id !== session.account?.id) [session.account, session.status] = [account, 'unknown'];
});
