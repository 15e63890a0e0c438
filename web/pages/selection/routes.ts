import type { PageRoute } from '../../app/page-route.js';
import { t } from '../../messages/en/nav.js';

export const routes: PageRoute[] = [
  {
    path: 'selection',
    access: 'coordinator',
    page: () => import('./SelectionPage.svelte'),
    nav: { section: 'corpus', order: 10, label: () => t('selection'), icon: 'filter' },
  },
];
