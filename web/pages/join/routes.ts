import { askEarly } from '../../app/api.js';
import type { PageRoute } from '../../app/page-route.js';

export const routes: PageRoute[] = [
  {
    path: '/join/:token',
    access: 'public',
    page: () => import('./Join.svelte'),
    prepare: ({ token }) => askEarly('GET /invitations/:token', { token }),
  },
  {
    path: '/c/:slug',
    access: 'public',
    page: () => import('./PublicCampaign.svelte'),
    prepare: ({ slug }) => askEarly('GET /public/:slug', { slug }),
  },
  { path: '/c/:slug/join', access: 'public', page: () => import('./Join.svelte') },
];
