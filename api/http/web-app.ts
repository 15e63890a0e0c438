import { readFileSync } from 'node:fs';
import type { ServerResponse } from 'node:http';
import { dirname, sep } from 'node:path';
import type { NestExpressApplication } from '@nestjs/platform-express';
import type { NextFunction, Request, Response } from 'express';
import staticFiles from 'express-static-gzip';
import { builtFile } from '../../corpus/built-file.js';
import { CampaignRow } from '../campaigns/campaign.entities.js';
import type { Config } from '../config.js';
import { Database } from '../database/database.js';
import { Invites } from '../invites/invites.js';

const attribute = (text: string): string =>
  text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** The campaign that a shared link leads to, whose name messengers then show beside it. */
async function sharedCampaign(app: NestExpressApplication, path: string): Promise<CampaignRow | null> {
  const [, page, key] = /^\/(c|join)\/([\w-]+)\/?$/.exec(path) ?? [];
  const campaigns = app.get(Database).table(CampaignRow);
  if (page === 'c') return campaigns.findOneBy({ slug: key, isPublic: true });
  const invite = page && (await app.get(Invites).live(key));
  return invite ? campaigns.findOneBy({ id: invite.campaignId }) : null;
}

function previewTags({ name, description }: CampaignRow, origin: string): string {
  const tags = {
    title: name,
    description: description.slice(0, 300),
    type: 'website',
    image: new URL('/social.png', origin).href,
  };
  const openGraph = Object.entries(tags).map(
    ([key, value]) => `<meta property="og:${key}" content="${attribute(value)}" />`,
  );
  return `${openGraph.join('')}<meta name="twitter:card" content="summary_large_image" />`;
}

const isForApp = ({ method, path }: Request): boolean =>
  ['GET', 'HEAD'].includes(method) && !/^\/api(\/|$)/.test(path);

/** Serves the built single-page app: its files, and its page for every other address outside /api. */
export function serveWebApp(app: NestExpressApplication, config: Config): void {
  const pagePath = builtFile('web/index.html');
  const page = readFileSync(pagePath, 'utf8');
  // Names under assets/ hold a hash of the content.
  const setHeaders = (response: ServerResponse, path: string): unknown =>
    response.setHeader(
      'Cache-Control',
      dirname(path).endsWith(`${sep}assets`) ? 'public, max-age=31536000, immutable' : 'no-cache',
    );
  const files = staticFiles(dirname(pagePath), {
    index: false,
    enableBrotli: true,
    orderPreference: ['br'],
    serveStatic: { setHeaders },
  });
  // It names the encoding before it looks at the method, which would garble the refusal of any other.
  app.use((request: Request, response: Response, next: NextFunction) =>
    isForApp(request) ? void files(request, response, next) : next(),
  );
  app.use(async (request: Request, response: Response, next: NextFunction) => {
    if (!isForApp(request) || /^\/assets(\/|$)/.test(request.path)) return next();
    const campaign = await sharedCampaign(app, request.path);
    const tags = campaign
      ? previewTags(campaign, config.HAMZABAN_URL ?? `${request.protocol}://${request.host}`)
      : '';
    response.set('Cache-Control', 'no-cache').send(page.replace('</head>', () => `${tags}</head>`));
  });
}
