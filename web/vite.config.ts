import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { serviceWorker } from './offline/service-worker-plugin.js';

const VOLUNTEER_PAGES =
  /\/(SignIn|Join|Campaigns|Translate|Review|MyWork|TranslationPage|DictionaryPage)\.svelte$/;

export default defineConfig({
  plugins: [svelte(), serviceWorker(VOLUNTEER_PAGES)],
  build: {
    outDir: '../dist/web',
    emptyOutDir: true,
    // Volunteers' phones are often years old.
    target: ['chrome99', 'firefox100', 'safari15.4'],
    // The content security policy allows no font from a data: address.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: 'licenses.md' },
    // Few files, because round trips are dear and small files compress badly. A volunteer's pages come as one,
    // so that all of them open offline. Every other page is fetched when it is opened.
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        codeSplitting: {
          groups: [
            {
              name: 'shell',
              test: (id) => !id.endsWith('service-worker.ts'),
              tags: ['$initial'],
              priority: 1,
            },
            { name: 'volunteer', test: VOLUNTEER_PAGES },
          ],
        },
      },
    },
  },
});
