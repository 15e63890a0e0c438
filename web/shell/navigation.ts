import { SECTIONS, type PageRoute } from '../app/page-route.js';
import { PAGES } from '../app/pages.js';
import { address, campaignPath } from '../app/router.svelte.js';
import type { Workspace } from '../app/workspace.svelte.js';

export type Entry = NonNullable<PageRoute['nav']> & { href: string; isCurrent: boolean; count: number };

/** The pages that this member may open, in the order of the navigation. */
export function entriesFor(workspace: Workspace): Entry[] {
  return PAGES.flatMap(({ nav, path, access }) => {
    if (!nav || !workspace.can(access)) return [];
    const href = campaignPath(path, workspace.id);
    const isCurrent = `${address.path}/`.startsWith(`${href}/`);
    return { ...nav, href, isCurrent, count: path === 'work' ? workspace.me.needAttention : 0 };
  }).sort((a, b) => SECTIONS.indexOf(a.section) - SECTIONS.indexOf(b.section) || a.order - b.order);
}
