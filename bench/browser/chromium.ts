import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContext, chromium } from 'playwright-core';

export const PHONE = { name: 'phone', locale: 'fa', viewport: { width: 360, height: 740 }, isMobile: true };
export const DESKTOP = {
  name: 'desktop',
  locale: 'en',
  viewport: { width: 1280, height: 860 },
  isMobile: false,
};
export type Device = typeof PHONE & { scale?: number };

/** Leads to this computer, but browsers treat it as they do plain http on a local network. */
export const PLAIN_HTTP_HOST = 'hamzaban.test';

function chromiumPath(): string {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const onPath = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env.CHROMIUM || onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error('This needs Chromium: put it on the PATH, or name it in CHROMIUM.');
  return path;
}

/** No name resolves but our own, so neither the app nor the browser can reach another host. */
export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({
    executablePath: chromiumPath(),
    args: [
      '--disable-background-networking',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${PLAIN_HTTP_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
    ],
  });

/** An empty browser profile, signed in if `cookie` (as NAME=VALUE) is given. */
export async function openProfile(
  browser: Browser,
  { locale, viewport, isMobile, scale }: Device,
  origin: string,
  cookie?: string,
): Promise<BrowserContext> {
  const context = await browser.newContext({
    baseURL: origin,
    locale,
    viewport,
    isMobile,
    hasTouch: isMobile,
    deviceScaleFactor: scale,
    reducedMotion: 'reduce',
  });
  context.setDefaultTimeout(60_000);
  if (cookie) {
    const [name, value] = cookie.split('=');
    await context.addCookies([{ name, value, url: origin }]);
  }
  return context;
}
