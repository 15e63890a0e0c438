import { describe, expect, it } from 'vitest';
import { operatorLink } from '../../api/index.js';
import { PASSWORD } from '../support/client.js';
import { useServer } from '../support/server.js';

const server = useServer({ setUp: false, shareAccounts: false });
const signIn = (username: string, password = PASSWORD, client = server.stranger()) =>
  client.post('/session', { username, password }).then(() => client);

describe('the first start', () => {
  it('listens on loopback, and has one link for one administrator', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    expect(await server.admin.get('/session')).toEqual({ account: null, needsSetup: true });
    const token = (await operatorLink(server.app))!.split('#')[1];
    const credentials = { username: 'کیان', password: PASSWORD };
    await expect(server.admin.post('/setup', { ...credentials, token: 'guess' })).rejects.toMatchObject({
      code: 'link-expired',
    });
    expect(await server.admin.post('/setup', { ...credentials, token })).toEqual({
      id: 1,
      username: 'کیان',
      isAdmin: true,
      campaigns: [],
    });
    await expect(
      server.stranger().post('/setup', { token, username: 'second', password: PASSWORD }),
    ).rejects.toMatchObject({ code: 'link-expired' });
    expect(await operatorLink(server.app)).toBeUndefined();
  });
});

describe('sessions', () => {
  it('signs in from another keyboard, with a cookie that scripts cannot read', async () => {
    const response = await server
      .stranger()
      .fetch('POST', '/session', { username: '\u0643\u064aان ', password: PASSWORD });
    expect(response.status).toBe(200);
    expect(response.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
  });

  it('answers a wrong password and an unknown name alike', async () => {
    const [wrong, unknown] = await Promise.all(
      [signIn('کیان', 'wrong'), signIn('nobody')].map((attempt) => attempt.catch((error) => error)),
    );
    expect(wrong).toMatchObject({ status: 401, code: 'wrong-password', message: unknown.message });
  });

  it('ends a session on sign-out and on revocation', async () => {
    const [first, second] = [await signIn('کیان'), await signIn('کیان')];
    const { cookie } = first.headers;
    await first.delete('/session');
    first.headers.cookie = cookie;
    await expect(first.get('/account/sessions')).rejects.toMatchObject({ code: 'signed-out' });
    const { id } = (await second.get('/account/sessions')).find((session: any) => session.isCurrent);
    await server.admin.delete(`/account/sessions/${id}`);
    await expect(second.get('/account/sessions')).rejects.toMatchObject({ code: 'signed-out' });
  });

  it('gives scripts a token that is stored hashed and cannot make more', async () => {
    const { id, token } = await server.admin.post('/account/tokens', { name: 'nightly' });
    const script = Object.assign(server.stranger(), { headers: { authorization: `Bearer ${token}` } });
    expect((await script.get('/session')).account.id).toBe(1);
    await expect(script.post('/account/tokens', { name: 'another' })).rejects.toMatchObject({
      code: 'forbidden',
    });
    const stored = JSON.stringify([
      await server.db.execute('SELECT * FROM session'),
      await server.db.execute('SELECT * FROM account'),
    ]);
    expect([token, PASSWORD].filter((secret) => stored.includes(secret))).toEqual([]);
    await server.admin.delete(`/account/sessions/${id}`);
    expect((await script.get('/session')).account).toBeNull();
  });

  it('signs everyone else out when the password changes', async () => {
    const { join } = await server.campaign();
    const person = await join();
    const other = await signIn(person.username);
    await expect(
      person.put('/account/password', { current: 'wrong', password: 'another password' }),
    ).rejects.toMatchObject({ code: 'wrong-password' });
    await person.put('/account/password', { current: PASSWORD, password: 'another password' });
    expect([(await person.get('/session')).account?.username, (await other.get('/session')).account]).toEqual(
      [person.username, null],
    );
  });

  it('slows guessing at one name without locking out its neighbours', async () => {
    const { join } = await server.campaign();
    const target = await join();
    const attempts = await Promise.all(
      Array.from({ length: 13 }, () => signIn(target.username, 'guess').catch(({ code }) => code)),
    );
    expect(attempts.filter((code) => code === 'too-many-attempts')).toHaveLength(3);
    await expect(signIn('کیان')).resolves.toBeDefined();
  });

  it('keeps the last administrator', async () => {
    await expect(
      server.admin.put('/administrators', { username: 'کیان', isAdmin: false }),
    ).rejects.toMatchObject({ code: 'in-use' });
    expect((await server.admin.get('/session')).account.isAdmin).toBe(true);
  });
});

describe('recovery', () => {
  const recover = ({ path }: any, client = server.stranger()) =>
    client.post('/recovery', { token: path.split('#')[1], password: 'a new password' });

  it("lets a lead give a volunteer a link that works once and ends the volunteer's sessions", async () => {
    const { at, join } = await server.campaign();
    const [lead, volunteer] = [await join({ role: 'lead' }), await join()];
    const link = await lead.post(`${at}/members/${volunteer.me.id}/recovery`);
    expect((await recover(link)).username).toBe(volunteer.username);
    await expect(recover(link)).rejects.toMatchObject({ code: 'link-expired' });
    await expect(volunteer.claim()).rejects.toMatchObject({ code: 'signed-out' });
    await expect(signIn(volunteer.username, 'a new password')).resolves.toBeDefined();
  });

  it('never hands a lead an account with more rights, even if they came after the link', async () => {
    const { at, join } = await server.campaign();
    const [lead, volunteer] = [await join({ role: 'lead' }), await join()];
    const link = await lead.post(`${at}/members/${volunteer.me.id}/recovery`);
    const elsewhere = await server.campaign();
    const { path } = await elsewhere.coordinator.post(`${elsewhere.at}/invites`, { role: 'coordinator' });
    await volunteer.post('/join', { token: path.split('/')[2], termsVersion: 1 });
    await expect(recover(link)).rejects.toMatchObject({ code: 'forbidden' });
    await expect(lead.post(`${at}/members/${volunteer.me.id}/recovery`)).rejects.toMatchObject({
      code: 'forbidden',
    });
  });

  it("lets the server's operator recover an administrator", async () => {
    expect((await recover({ path: await operatorLink(server.app, 'کیان') }, server.admin)).isAdmin).toBe(
      true,
    );
  });
});
