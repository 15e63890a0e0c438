import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { builtFile } from '../../../corpus/built-file.js';
import { Client, PASSWORD } from '../../support/client.js';
import { Visitor, type Device } from './visitor.js';

/** Leads to this computer, but browsers treat it as they do plain http on a local network. */
export const PLAIN_HTTP_HOST = 'hamzaban.test';

function chromiumPath() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM || onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('The browser tests need Chromium: put it on the PATH, or name it in CHROMIUM.');
  return path;
}

/** No name resolves but our own, so neither the app nor the browser can reach another host. */
export const launchBrowser = () =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });

/** Starts the built server as a user would, on a free port and an empty folder. */
async function serve(env: Record<string, string>) {
  const data = mkdtempSync(join(tmpdir(), 'hamzaban-browser-'));
  const server = spawn(
    process.execPath,
    [builtFile('cli/main.js'), 'serve', '--json', '--port', '0', '--data', data],
    {
      env: { ...process.env, DATABASE_URL: '', HAMZABAN_LOG: 'quiet', ...env },
      stdio: ['ignore', 'pipe', 'inherit'],
    },
  );
  const ended = once(server, 'exit');
  const stop = async () => {
    server.kill();
    await ended;
    rmSync(data, { recursive: true, force: true });
  };
  const report = await new Promise<string>((resolve, reject) => {
    let printed = '';
    server.stdout.on('data', (text) => (printed += text).trimEnd().endsWith('}') && resolve(printed));
    void ended.then(() => reject(new Error('The server did not start.')));
  });
  return { ...(JSON.parse(report) as { url: string; link: string }), stop };
}

/** A real server and browser for a test file. Unless `setUp` is off, `admin` is its first administrator. */
export function useApp({ setUp = true, env = {} } = {}) {
  let server: Awaited<ReturnType<typeof serve>>;
  let browser: Awaited<ReturnType<typeof launchBrowser>>;
  const app = {
    url: '',
    setupLink: '',
    admin: undefined as unknown as Client,

    /** A browser profile of its own for the current test, signed in as `client` if one is given. */
    visit: (device: Device, client?: Client, origin?: string) =>
      Visitor.arrive(browser, device, origin ?? app.url, client),
  };
  beforeAll(async () => {
    await Promise.all([
      serve(env).then((started) => (server = started)),
      launchBrowser().then((launched) => (browser = launched)),
    ]);
    Object.assign(app, { url: server.url, setupLink: server.link, admin: new Client(server.url) });
    if (setUp)
      await app.admin.post('/setup', {
        token: server.link.split('#')[1],
        username: 'admin',
        password: PASSWORD,
      });
  });
  afterAll(() => Promise.all([browser?.close(), server?.stop()]));
  return app;
}
