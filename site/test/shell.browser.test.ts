import { globSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { eventually, expectStill, noticeOn, PAUSED, runFor, timeOf, useSite } from './driving.ts';

const { site, visit } = useSite();

const PAGES = ['', 'gearbox/', 'clock/', 'gears/', 'jack/', 'motor/', 'linkages/', 'workbench/'];

test('each card on the front page shows its picture and leads to its page', async () => {
  const page = await visit('', { webgl: false, ...PAUSED });
  const addresses = [];
  for (const card of await page.locator('.card').all()) {
    await card.scrollIntoViewIfNeeded();
    await expect.poll(() => card.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
    addresses.push(await card.evaluate((link) => link.href));
  }
  expect(addresses).toEqual(PAGES.slice(1).map((address) => site().root + address));
});

test('without WebGL the page says so, and read-outs, plots and the energy bar run', async () => {
  const page = await visit('gearbox/', { webgl: false });
  expect(await page.locator('.stage').innerText()).toContain('no WebGL');
  const plot = () =>
    page
      .locator('.plot canvas')
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  const before = await plot();
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => page.locator('.readouts').innerText()).toContain('800 rpm');
  await expect.poll(plot).not.toBe(before);
  expect(await page.locator('.energy').innerText()).toMatch(/Tyres and air\s+[1-9][\d.]*\sk?J/);
});

test('time stands still for reduced motion, off screen and in a hidden tab', async () => {
  const page = await visit('gearbox/', { webgl: false, reducedMotion: 'reduce' });
  await expectStill(page);
  expect(await timeOf(page)).toBe(0);
  await page.keyboard.press('p');
  await runFor(page, 0.1);

  // An observer made after the page's own is told after it.
  await page.locator('.stage').evaluate(async (stage) => {
    scrollTo(0, document.body.scrollHeight);
    await new Promise((seen) => new IntersectionObserver(seen).observe(stage));
  });
  await expectStill(page);
  await page.evaluate(() => scrollTo(0, 0));
  await runFor(page, 0.1);

  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expectStill(page);
});

test('on a phone the stage stays in view, and running, beside the last chart', async () => {
  const page = await visit('gearbox/', { webgl: false, viewport: { width: 360, height: 640 } });
  await page.locator('.energy').evaluate((chart) => chart.scrollIntoView({ block: 'end' }));
  expect((await page.locator('.display').boundingBox())?.y).toBe(0);
  await runFor(page, 0.1);
});

test('a held pedal comes up when the window loses the keyboard', async () => {
  const page = await visit('gearbox/', { webgl: false });
  await page.keyboard.down('b');
  await eventually(page, 'brake.value').toBe(1);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await eventually(page, 'brake.value').toBe(0);
});

test('a slow device drops to the lite model and says so, and the switch overrules it', async () => {
  const page = await visit('gearbox/', { webgl: 'counted', pace: 4 });
  // Slow on any hardware.
  await page.evaluate(() => {
    const dawdle = () => {
      for (const end = performance.now() + 80; performance.now() < end; );
      requestAnimationFrame(dawdle);
    };
    dawdle();
  });
  const remark = page.getByText('Drawing was slow');
  const liteModel = page.getByRole('switch', { name: 'Lite model' });
  await remark.waitFor({ state: 'attached' });
  expect(await liteModel.getAttribute('aria-checked')).toBe('true');

  await page.keyboard.press('p');
  await liteModel.press('Enter');
  await remark.waitFor({ state: 'detached' });
  expect(page.url()).toMatch(/\?lite=0$/);
});

test('a page runs in a sandboxed frame, takes keys there, and stands still out of sight', async () => {
  const page = await site().open({ webgl: false });
  const sandbox = 'allow-scripts allow-same-origin allow-downloads';
  const frame = `<iframe src="../jack/" sandbox="${sandbox}" width="700" height="500"></iframe>`;
  const lesson = `${site().root}lesson/`;
  const body = `<link rel="icon" href="data:,">${frame}<div style="height: 200vh"></div>`;
  await page.route(lesson, (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.goto(lesson);
  const inner = page.frames()[1];
  await inner.getByRole('application').click();
  await page.keyboard.press('l');
  await noticeOn(inner).toContain('the pair sinks');
  await inner.locator('.stage').evaluate(async (stage) => {
    parent.scrollTo(0, 1e4);
    await new Promise((seen) => new IntersectionObserver(seen).observe(stage));
  });
  await expectStill(inner);
});

test('a core that fails to load leaves a sentence, not a blank', async () => {
  const page = await site().open({ webgl: false });
  await page.route('**/*.wasm', (route) => route.fulfill({ contentType: 'application/wasm', body: 'damaged' }));
  await page.goto(site().root);
  await expect.poll(() => page.locator('#machine').innerText()).toMatch(/^The machine could not start: \S/);
  // The browser also reports the damage, and may do so late.
  await site().closePages();
  const complaints = site().complaints.splice(0);
  expect(complaints.filter((complaint) => !complaint.includes('magic word'))).toEqual([]);
});

test.for(PAGES)('/%s fits a phone either way up, and axe finds nothing serious in either theme', async (address) => {
  // The gear pair's jobs take seconds, and only fill in figures.
  const workers = address !== 'gears/';
  const page = await visit(`${address}?lite=1`, {
    webgl: 'counted',
    workers,
    viewport: { width: 360, height: 640 },
    ...PAUSED,
  });
  const home = page.getByRole('link', { name: 'Wheelwork' });
  if (address) expect(await home.evaluate((link) => link.href)).toBe(site().root);
  const overflowing = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('html, .masthead, .transport, .readouts > *, .controls, .legend, td')]
        .filter((element) => element.scrollWidth > element.clientWidth)
        .map((element) => element.outerHTML.slice(0, 80)),
    );
  expect(await overflowing()).toEqual([]);
  await page.setViewportSize({ width: 720, height: 360 });
  await expect.poll(overflowing, { timeout: 10_000 }).toEqual([]);

  for (const [colorScheme, width] of [
    ['light', 360],
    ['dark', 960],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 640 });
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
});

test('gzipped, the site is under 1.2 MB without the core, and the manual under 1.1 MB more', () => {
  const dist = resolve(import.meta.dirname, '../dist');
  const weights = { site: 0, manual: 0 };
  for (const path of globSync('**/*.*', { cwd: dist, exclude: ['**/*.wasm', 'element/**'] })) {
    const isManual = /^manual\/|^assets\/(KaTeX_|manual-)/.test(path);
    weights[isManual ? 'manual' : 'site'] += gzipSync(readFileSync(resolve(dist, path))).length;
  }
  expect(weights.site).toBeLessThan(1_200_000);
  expect(weights.manual).toBeLessThan(1_100_000);
});
