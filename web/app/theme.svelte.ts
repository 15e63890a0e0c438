import { recall, remember } from './storage.js';

export type Theme = 'system' | 'light' | 'dark';

export const theme = $state({ chosen: recall<Theme>('theme', 'system') });

export function chooseTheme(chosen: Theme): void {
  theme.chosen = document.documentElement.dataset.theme = chosen;
  remember('theme', chosen);
}
