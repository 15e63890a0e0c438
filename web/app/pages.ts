import type { PageRoute } from './page-route.js';
import { matchPath } from './router.svelte.js';

export const PAGES: PageRoute[] = Object.values(
  import.meta.glob<PageRoute[]>('../pages/*/routes.ts', { import: 'routes', eager: true }),
).flat();

export const isCampaignPage = ({ path }: PageRoute): boolean => !path.startsWith('/');

export function findPage(path: string): { route: PageRoute; params: Record<string, string> } | undefined {
  for (const route of PAGES) {
    const pattern = isCampaignPage(route) ? `/campaigns/\\d+${route.path && `/${route.path}`}` : route.path;
    const params = matchPath(pattern, path);
    if (params) return { route, params };
  }
}
