import type { PageRoute } from '../../app/page-route.js';
import { t } from '../../messages/en/nav.js';

export const routes: PageRoute[] = [
  {
    path: 'dictionary',
    access: 'member',
    page: () => import('./DictionaryPage.svelte'),
    nav: { section: 'contribute', order: 40, label: () => t('dictionary'), icon: 'book', tab: true },
  },
];
