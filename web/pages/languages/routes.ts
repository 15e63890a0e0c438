import type { PageRoute } from '../../app/page-route.js';
import { t } from '../../messages/en/nav.js';

export const routes: PageRoute[] = [
  {
    path: 'languages',
    access: 'lead',
    page: () => import('./Languages.svelte'),
    nav: { section: 'campaign', order: 10, label: () => t('languages'), icon: 'globe' },
  },
];
