// Remakes the front page's pictures from the built site: node site/test/make-card-pictures.ts [PAGE...]
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';
import { nextFrame, Site } from './browser.ts';

/** Each page, and the keys that set up its picture. */
const CARDS = { gearbox: [], clock: [], gears: [], jack: ['i', 'i', 'i', 'i'], motor: [], linkages: [], workbench: [] };
const SIZE = { width: 960, height: 640 };
// The gearbox's picture is also the front page's poster, and the README's.
const POSTER_SCALE = 1.25;
const POSTER = '.stage { inset: 0 0 50px } .stage canvas { mask: linear-gradient(to top, transparent, black 60px) }';

const STAGE_ALONE = `
  body { visibility: hidden; background: none }
  :root { color-scheme: normal }
  .display { container-type: normal }
  .stage { position: fixed; inset: 30px 0 60px; margin: 0 }
  .stage canvas { position: fixed; visibility: visible; mask: none }`;

const DIAGRAM_ALONE = `
  .bench-diagram { position: fixed; inset: 20px 0; visibility: visible }
  .bench-diagram :is([role=option], .leader, .power, .note, .foot) { display: none }`;

const PAPER_ALONE = `
  .board .paper { position: fixed; inset: 0; background: none }
  .paper svg:not(.grid) { visibility: visible }`;

/** In the page. WebP keeps opacity without loss, where the shadow's faint noise would weigh as much as the picture. */
async function withSteppedOpacity(png: string): Promise<string> {
  const OPACITY_STEP = 3;
  const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(png)]));
  const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
  pen.drawImage(image, 0, 0);
  const pixels = pen.getImageData(0, 0, image.width, image.height);
  const { data } = pixels;
  for (let at = 3; at < data.length; at += 4) data[at] = OPACITY_STEP * Math.round(data[at] / OPACITY_STEP);
  pen.putImageData(pixels, 0, 0);
  return (await (await pen.canvas.convertToBlob()).bytes()).toBase64();
}

/** At the same quality, cwebp's slowest search makes a file a fifth smaller than the browser's encoder does. */
function saveWebp(png: Buffer, path: string): void {
  execFileSync('cwebp', ['-quiet', '-q', '75', '-m', '6', '-alpha_filter', 'best', '-o', path, '--', '-'], {
    input: png,
  });
}

const asked = process.argv.slice(2);
const cards = Object.entries(CARDS).filter(([name]) => asked.length === 0 || asked.includes(name));

const site = await Site.start();
try {
  for (const [name, keys] of cards) {
    const page = await site.visit(`${name}/?lite=0${name === 'workbench' ? '&example=planetary-shift' : ''}`, {
      viewport: SIZE,
      deviceScaleFactor: name === 'gearbox' ? POSTER_SCALE : 1,
      reducedMotion: 'reduce',
    });
    for (const key of keys) await page.keyboard.press(key);
    await page.addStyleTag({ content: STAGE_ALONE });
    if (name === 'gearbox') await page.addStyleTag({ content: POSTER });
    if (name === 'linkages') await page.addStyleTag({ content: PAPER_ALONE });
    if (name === 'workbench') await page.addStyleTag({ content: DIAGRAM_ALONE });
    await nextFrame(page);
    const png = await page.screenshot({ omitBackground: true });
    const picture = Buffer.from(await page.evaluate(withSteppedOpacity, png.toString('base64')), 'base64');
    saveWebp(picture, resolve(import.meta.dirname, `../front/${name}.webp`));
  }
} finally {
  await site.stop();
}
