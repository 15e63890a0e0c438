import { mount } from 'svelte';
import { showPreferredLanguage } from './app/interface-language.js';
import { findPage } from './app/pages.js';
import { address, startRouter } from './app/router.svelte.js';
import { session } from './app/session.svelte.js';
import { chooseTheme, theme } from './app/theme.svelte.js';
import App from './shell/App.svelte';
import './styles/index.css';

chooseTheme(theme.chosen);
startRouter();

// The page's code, the messages and the session are fetched side by side, since round trips are what is slow.
findPage(address.path)
  ?.route.page()
  .catch(() => {});
const firstAnswer = session.account ? undefined : session.refresh().catch(() => {});
void Promise.all([showPreferredLanguage(), firstAnswer]).then(() => mount(App, { target: document.body }));
