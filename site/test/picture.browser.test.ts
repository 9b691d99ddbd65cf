import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { nextFrame } from './browser.ts';
import { button, enter, middleOfStage, PAUSED, read, slider, textOf, useSite } from './driving.ts';

const { visit } = useSite();

async function show(page: Page, view: string): Promise<void> {
  await page.getByRole('button', { name: view, exact: true }).dispatchEvent('click');
  await nextFrame(page);
}

/** The shares of the stage that are red and blue. */
async function coloursOn(page: Page) {
  const png = (await page.locator('.stage').screenshot()).toString('base64');
  return page.evaluate(async (file) => {
    const image = await createImageBitmap(new Blob([Uint8Array.fromBase64(file)]));
    const brush = new OffscreenCanvas(image.width, image.height).getContext('2d');
    brush.drawImage(image, 0, 0);
    const { data } = brush.getImageData(0, 0, image.width, image.height);
    const share = (is) =>
      data.filter((r, at) => at % 4 === 0 && is(r, data[at + 1], data[at + 2])).length / (data.length / 4);
    return { red: share((r, g) => r > 80 && r > 2.5 * g), blue: share((r, _, b) => b > r + 50) };
  }, png);
}

/** The cards of all the parts in sight, by the key that goes through them. */
const partsInSight = (page: Page) =>
  page.evaluate(async () => {
    const cards = [];
    for (;;) {
      dispatchEvent(new KeyboardEvent('keydown', { key: ']' }));
      // Preact renders in a microtask, so no picture is drawn meanwhile.
      for (let turn = 0; turn < 5; turn++) await Promise.resolve();
      const card = [...document.querySelectorAll('.part-card :is(strong, p, dt, dd)')]
        .map((each) => each.textContent)
        .join('\n');
      if (!card) return cards;
      cards.push(card);
    }
  });

/** The cutaway has painted faces, the closed unit has none, and the switch puts out the torque's path. */
async function checkColours(page: Page) {
  const cutaway = await coloursOn(page);
  expect(cutaway.red).toBeGreaterThan(0.004);
  expect(cutaway.blue).toBeGreaterThan(0.01);
  await page.keyboard.press('t');
  expect((await coloursOn(page)).blue).toBe(0);
  await show(page, 'Closed');
  expect((await coloursOn(page)).red).toBe(0);
}

async function checkWhatEachViewShows(page: Page) {
  const seen = {};
  for (const view of ['Closed', 'Exploded', 'Synchroniser', 'Final drive', 'Differential']) {
    await show(page, view);
    seen[view] = (await partsInSight(page)).join('\n');
  }
  expect(seen.Closed).toContain('Gear case');
  expect(seen.Closed).not.toMatch(/Sleeve|Crown wheel/);
  expect(seen.Exploded).toMatch(/Third gear.*Crown wheel.*Gear case/s);
  expect(seen.Synchroniser).toContain('Blocker ring 2');
  expect(seen.Synchroniser).toContain('Hub 12');
  expect(seen.Synchroniser).not.toContain('Reverse gear');
  expect(seen['Final drive']).toMatch(/Final pinion.*Crown wheel/s);
  expect(seen.Differential).toContain('Side gear');
  // 17 teeth at 700·15/50 rpm drive its 71.
  expect(seen['Final drive']).toMatch(/Crown wheel\n.*?Teeth\s71\sModule\s2\.60\smm.*?Speed\s50\srpm/s);
}

/** A part is named under the mouse and after a tap, until the pointer leaves it. */
async function checkPointing(page: Page) {
  const card = () => textOf(page, '.part-card');
  await show(page, 'Closed');
  const { x, y } = await middleOfStage(page);
  await page.mouse.move(x, y);
  await card().toMatch(/Housing · cast aluminium\s+Mass\s+[\d.]+\skg/);
  await page.mouse.move(5, 5);
  await card().toBe('');
  await page.touchscreen.tap(x, y);
  await card().toContain('Housing');
  await page.touchscreen.tap(3, y);
  await card().toBe('');
}

const pictureOn = async (page: Page) => (await page.locator('.stage').screenshot()).toString('base64');

async function checkThatKeysChangeIt(page: Page) {
  await show(page, 'Cutaway');
  const pictures = [await pictureOn(page)];
  for (const housing of ['Hidden', 'Half']) {
    await page.keyboard.press('Escape');
    expect(await slider(page, 'Housing').getAttribute('aria-valuetext')).toBe(housing);
    pictures.push(await pictureOn(page));
  }
  for (const key of ['Shift+ArrowLeft', '.']) {
    await page.keyboard.press(key);
    pictures.push(await pictureOn(page));
  }
  expect(new Set(pictures).size).toBe(5);
  expect(await read(page, 'models.gearbox.target')).toBe(1);
}

// One visit, since software WebGL takes seconds to start.
test('the gearbox’s picture has its colours and its views, names its parts, and follows the keys', async () => {
  const page = await visit('gearbox/?lite=1', { ...PAUSED, hasTouch: true });
  await checkColours(page);
  await checkWhatEachViewShows(page);
  await checkPointing(page);
  await checkThatKeysChangeIt(page);
});

test('a lost WebGL context is told of, and the very same picture comes back, with its shadows', async () => {
  const page = await visit('gears/?lite=0', { ...PAUSED, workers: false, viewport: { width: 360, height: 540 } });
  const before = await pictureOn(page);
  const card = await page
    .locator('.stage canvas')
    .evaluateHandle((canvas) => canvas.getContext('webgl2').getExtension('WEBGL_lose_context'));
  await card.evaluate((context) => context.loseContext());
  await textOf(page, '.stage').toContain('dropped the picture');
  await card.evaluate((context) => context.restoreContext());
  await expect.poll(async () => (await pictureOn(page)) === before).toBe(true);
});

test('no frame of the full gearbox takes 100 draw calls, and rebuilding it leaves nothing behind', async () => {
  const page = await visit('gearbox/?lite=0', { webgl: 'counted', pace: 8, viewport: { width: 360, height: 640 } });
  await page.keyboard.press('p');
  // On the way between two views a frame has the cuts of both, and casts the shadow on the ground anew.
  const tour = [
    'Closed',
    'Exploded',
    'Synchroniser',
    'Exploded',
    'Cutaway',
    'Synchroniser',
    'Final drive',
    'Differential',
    'Cutaway',
  ];
  for (const housing of ['1', '0.5']) {
    await slider(page, 'Housing').fill(housing);
    for (const view of tour) {
      await show(page, view);
      await page.waitForTimeout(120);
    }
  }
  const frames = await page.evaluate(() => window.gl.frames);
  expect(frames.length).toBeGreaterThan(2 * tour.length);
  expect(Math.max(...frames)).toBeLessThan(100);

  await page.getByRole('switch', { name: 'Lite model' }).click();
  const leftBy = async (teeth: number) => {
    await enter(page, 'Teeth of the driven gear of third', teeth);
    await button(page, 'Reset').click();
    await page.waitForTimeout(150);
    await nextFrame(page);
    return page.evaluate(() => [window.gl.objects, document.querySelectorAll('*').length]);
  };
  const first = await leftBy(37);
  await leftBy(36);
  expect(await leftBy(37)).toEqual(first);
});
