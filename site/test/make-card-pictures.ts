// Remakes the front page's pictures from the built site: node site/test/make-card-pictures.ts [PAGE...]
import { writeFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import { nextFrame, Site } from './browser.ts';

/** Each page, and the keys that set up its picture. */
const CARDS = { gearbox: [], clock: [], gears: [], jack: ['i', 'i', 'i', 'i'], motor: [], workbench: [] };
const SIZE = { width: 960, height: 640 };
// The gearbox's picture is also the front page's poster, and the README's.
const POSTER_SCALE = 1.25;
// It counts toward the front page's weight.
const POSTER_QUALITY = 55;
const POSTER = '.stage { inset: 0 0 50px } .stage canvas { mask: linear-gradient(to top, transparent, black 60px) }';

const STAGE_ALONE = `
  body { visibility: hidden; background: none }
  :root { color-scheme: normal }
  .display { container-type: normal }
  .stage { position: fixed; inset: 30px 0 60px; margin: 0 }
  .stage canvas { position: fixed; visibility: visible; mask: none }`;

const DIAGRAM_ALONE = `
  .bench-diagram { position: fixed; inset: 40px; visibility: visible }
  .bench-diagram :is(text, button) { display: none }`;

const asked = process.argv.slice(2);
const cards = Object.entries(CARDS).filter(([name]) => asked.length === 0 || asked.includes(name));

const site = await Site.start();
try {
  for (const [name, keys] of cards) {
    const page = await site.visit(`${name}/?lite=0`, {
      viewport: SIZE,
      deviceScaleFactor: name === 'gearbox' ? POSTER_SCALE : 1,
      reducedMotion: 'reduce',
    });
    for (const key of keys) await page.keyboard.press(key);
    await page.addStyleTag({ content: STAGE_ALONE });
    if (name === 'gearbox') await page.addStyleTag({ content: POSTER });
    if (name === 'workbench') await page.addStyleTag({ content: DIAGRAM_ALONE });
    await nextFrame(page);
    const picture = await page.screenshot({
      type: 'webp',
      quality: name === 'gearbox' ? POSTER_QUALITY : 75,
      omitBackground: true,
    });
    await writeFile(resolve(import.meta.dirname, `../front/${name}.webp`), picture);
  }
} finally {
  await site.stop();
}
