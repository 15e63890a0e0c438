import { dataset } from '../harness.js';
import type { Step, Stopwatch } from './stopwatch.js';

const AT = '/campaigns/1';
export const SEARCH = 'main input[type=search]';

export const goTo = (page: string): Step => ({ press: `nav a[href$="/${page}"]`, shows: 'main h1' });
export const thrice = (step: Step): Step[] => [step, step, step];

const tab = (place: number, shows: string): Step => ({
  press: `main [role=group] button:nth-child(${place})`,
  shows,
});

/** What is done on each page once it is open. */
const ACTIONS: Record<string, Record<string, Step[]>> = {
  work: {
    "everyone's": [{ press: 'main .row > [role=group] button:last-child', shows: 'main' }],
    'show more': thrice({ press: 'main .page > button', shows: 'main' }),
  },
  people: { search: ['12', '3', ''].map((text) => ({ type: [SEARCH, text], shows: 'main tbody' })) },
  disputes: { ruling: thrice({ press: 'main section .spread button', shows: 'main' }) },
  letters: { 'another language': [2, 3, 1].map((place) => tab(place, 'main')) },
  selection: { 'close, open the report': thrice({ press: 'main summary', shows: 'main' }) },
  sentences: {
    'next page': thrice({ press: 'main .card .row > button:last-child', shows: 'main ul' }),
    search: [{ type: [SEARCH, 'window'], shows: 'main ul' }],
  },
  leaderboard: {
    'another metric': [{ press: 'main section [role=group] button:last-child', shows: 'main section' }],
    'next sentences': thrice({ press: 'main [role=status] + button', shows: 'main' }),
  },
};

export async function coordinate(watch: Stopwatch): Promise<void> {
  await watch.time('first load, overview', { open: `${AT}/overview`, shows: 'main h1' });
  await watch.time('later load, overview', ...thrice({ open: `${AT}/overview`, shows: 'main h1' }));
  const links = await watch.page.locator(`header nav a[href^="${AT}/"]`).all();
  const pages = await Promise.all(
    links.map(async (link) => (await link.getAttribute('href'))!.split('/')[3]),
  );
  for (const page of pages.toReversed()) {
    await watch.time(page, goTo(page));
    for (const [name, steps] of Object.entries(ACTIONS[page] ?? {}))
      await watch.time(`${page}: ${name}`, ...steps);
  }
  await watch.do(goTo('import'));
  const upload = dataset('parme/corpora/en-fa-sdh.tsv');
  await watch.time('import: upload and preview', { upload, shows: 'main thead select' });
  await watch.time('account', goTo('account'));
  await watch.time('campaigns', { open: '/campaigns', shows: 'main h1' });
  await watch.time('new campaign', { open: '/campaigns/new', shows: 'main h1' });
}
