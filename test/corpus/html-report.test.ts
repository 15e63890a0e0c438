import { expect, it } from 'vitest';
import { html, reportPage, sentence, table } from '../../corpus/html-report.js';

it('keeps text as text in a report', () => {
  const text = `<script>"a" & 'b'</script>`;
  const page = reportPage(text, [
    html`<p title="${text}">${[text, 0, false]}</p>`,
    table([text], [[sentence(text)]]),
  ]);
  expect(page).not.toContain('<script');
  expect(page.split('&#60;script&#62;&#34;a&#34; &#38; &#39;b&#39;&#60;/script&#62;')).toHaveLength(7);
  expect(page).toContain('&#62;0</p>');
});
