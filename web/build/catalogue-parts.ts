import { runnerImport, type Plugin } from 'vite';
import type { Catalogue } from '../messages/define.js';

/** The areas of the pages that anyone can open. The others are for leads and coordinators. */
export const VOLUNTEER_AREAS =
  'access account common dictionary editor errors home join nav review sync translate translations'.split(
    ' ',
  );

/** Makes `fa.ts?volunteer` and `fa.ts?staff` the two halves of `fa.ts`, so that a translator has one file. */
export const catalogueParts = (): Plugin => ({
  name: 'catalogue-parts',
  async load(id) {
    const [, file, part] = /^(.+)\?(volunteer|staff)$/.exec(id) ?? [];
    if (!file) return;
    const { module } = await runnerImport<{ default: Catalogue }>(file);
    const areas = Object.entries(module.default).filter(
      ([area]) => VOLUNTEER_AREAS.includes(area) === (part === 'volunteer'),
    );
    return `export default ${JSON.stringify(Object.fromEntries(areas))}`;
  },
});
