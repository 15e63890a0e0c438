import type { PageRoute } from '../../app/page-route.js';

export const routes: PageRoute[] = [
  { path: '/sign-in', access: 'public', page: () => import('./SignIn.svelte') },
  { path: '/setup', access: 'public', page: () => import('./Setup.svelte') },
  { path: '/recover', access: 'public', page: () => import('./Recover.svelte') },
];
