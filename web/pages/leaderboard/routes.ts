import type { PageRoute } from '../../app/page-route.js';
import { t } from '../../messages/en/nav.js';

export const routes: PageRoute[] = [
  {
    path: 'leaderboard',
    access: 'coordinator',
    page: () => import('./LeaderboardPage.svelte'),
    nav: { section: 'models', order: 10, label: () => t('leaderboard'), icon: 'trophy' },
  },
];
