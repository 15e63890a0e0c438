import type { PageRoute } from '../../app/page-route.js';
import { t } from '../../messages/en/nav.js';

export const routes: PageRoute[] = [
  {
    path: 'drafts',
    access: 'coordinator',
    page: () => import('./DraftsPage.svelte'),
    nav: { section: 'models', order: 20, label: () => t('drafts'), icon: 'sparkle' },
  },
];
