import type { PageRoute } from '../../app/page-route.js';
import { t } from '../../messages/en/nav.js';

export const routes: PageRoute[] = [
  {
    path: 'releases',
    access: 'coordinator',
    page: () => import('./Releases.svelte'),
    nav: { section: 'corpus', order: 50, label: () => t('releases'), icon: 'box' },
  },
];
