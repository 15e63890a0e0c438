import type { Visitor } from './visitor.js';

/** With WRITE_IMAGES set, saves the top of the desktop's card that has this title as a picture for the docs. */
export async function picture({ page, device }: Visitor, title: string, name: string, most = 900) {
  if (!process.env.WRITE_IMAGES || device.isMobile) return;
  await page.evaluate(() => scrollTo(0, 0));
  const box = (await page
    .locator('section', { has: page.getByRole('heading', { name: title }) })
    .boundingBox())!;
  const clip = { ...box, height: Math.min(box.height, most) };
  await page.screenshot({ path: `docs/images/${name}.png`, fullPage: true, clip });
}
