import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Machine } from 'wheelwork';
import run from '../front/run.json';
import { gearboxDocument } from '../gearbox/design';
import { button, eventually, PAUSED, read, runFor, slider, timeOf, useSite } from './driving.ts';

const { site, visit } = useSite();

const GEAR = 'models.gearbox.gear';

test('the poster is there before the core, and the page is live after 1.15 MB, 860 kB of them its first module', async () => {
  const page = await site().open({ ...PAUSED, webgl: 'counted' });
  const core = Promise.withResolvers<void>();
  await page.route('**/*.wasm', (route) => core.promise.then(() => route.continue()));
  await page.goto(`${site().root}?lite=1`, { waitUntil: 'commit' });
  const poster = page.locator('.poster');
  await expect.poll(() => poster.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  const untilLive = page.evaluate(async () => {
    await new Promise((live) => {
      const look = () => !document.querySelector('.poster') && live();
      new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
    });
    return [location.href, ...performance.getEntriesByType('resource').map(({ name }) => name)];
  });
  core.resolve();
  const addresses = [...new Set(await untilLive)];
  expect(addresses.filter((address) => address.endsWith('.wasm'))).toHaveLength(1);
  const weights = { core: 0, rest: 0 };
  for (const address of addresses) {
    const file = await (await fetch(address)).arrayBuffer();
    weights[address.endsWith('.wasm') ? 'core' : 'rest'] += gzipSync(file).length;
  }
  expect(await page.locator('.labels > *').count()).toBeGreaterThan(0);
  expect(weights.core + weights.rest).toBeLessThanOrEqual(1_150_000);
  expect(weights.core).toBeGreaterThan(0);
  expect(weights.core).toBeLessThanOrEqual(860_000);
});

test('the recorded run shifts by itself and starts again, and a touch goes live with no script ahead', async () => {
  const page = await visit('', { webgl: false, pace: 10 });
  await eventually(page, GEAR).toBe(3);
  await page.evaluate(async () => {
    const wait = async (isSo) => {
      while (!isSo()) await new Promise(requestAnimationFrame);
    };
    const first = window.machine;
    await wait(() => window.machine !== first);
    window.opening = document.querySelector('.notice').textContent;
    await wait(() => window.machine.time > 1.5);
    document.querySelector('.stage').focus();
    dispatchEvent(new KeyboardEvent('keydown', { key: 'p' }));
  });
  expect(await page.evaluate(() => window.opening)).toContain('First gear');
  await page.getByText('A recorded run').waitFor({ state: 'detached' });
  const replay = new Machine({ ...gearboxDocument(), script: run.script.filter(({ at }) => at < 4) });
  replay.advanceTo(await timeOf(page));
  expect(await read(page, 'car.distance')).toBe(replay.state().elements.car.distance);
  expect(await slider(page, 'Engine speed').inputValue()).toBe('1400');

  await page.keyboard.press('p');
  await runFor(page, 3);
  expect(await read(page, GEAR)).toBe(2);
  await button(page, 'Reset').click();
  expect(await page.evaluate(() => window.machine.document().script ?? [])).toEqual([]);
});

test('Space scrolls the page until the stage has the focus, and the first press of the clutch works it', async () => {
  const page = await visit('', { webgl: false, ...PAUSED });
  const scrolled = () => page.evaluate(() => scrollY);
  const pedalIsDown = () => button(page, 'Clutch').getAttribute('aria-pressed');
  await page.keyboard.press('Space');
  await expect.poll(scrolled).toBeGreaterThan(300);
  expect(await pedalIsDown()).toBe('false');

  await button(page, 'Clutch').hover();
  await page.mouse.down();
  await page.getByText('A recorded run').waitFor({ state: 'detached' });
  await page.waitForTimeout(300);
  expect(await pedalIsDown()).toBe('true');
  await page.mouse.up();
  expect(await pedalIsDown()).toBe('false');
  expect(await page.evaluate(() => window.machine.document().script.length)).toBe(2);

  await page.getByRole('application').click();
  const before = await scrolled();
  await page.keyboard.down('Space');
  expect(await pedalIsDown()).toBe('true');
  await page.waitForTimeout(300);
  expect(await scrolled()).toBe(before);
});
