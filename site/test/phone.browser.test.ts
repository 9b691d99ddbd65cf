import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { nextFrame, READY } from './browser.ts';
import { button, eventually, PAUSED, skip, slider, useSite } from './driving.ts';

const { site, visit } = useSite();

const PHONE = { webgl: false, workers: false, hasTouch: true, isMobile: true, viewport: { width: 320, height: 640 } };
const STEPS = 6;

const commandsOn = (page: Page) => page.evaluate(() => window.machine.document().script ?? []);

/** A real finger. It lands on the middle of a control, which is first brought out from under the stage. */
async function fingerOn(page: Page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
  let at: { x: number; y: number };
  return {
    async land(control: Locator) {
      await control.evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 0.7 * innerHeight));
      await nextFrame(page);
      const { x, y, width, height } = await control.boundingBox();
      at = { x: x + width / 2, y: y + height / 2 };
      await send('touchStart', at);
    },
    async move(right: number, down: number) {
      for (let step = 0; step < STEPS; step++) {
        at = { x: at.x + right / STEPS, y: at.y + down / STEPS };
        await send('touchMove', at);
      }
    },
    async lift() {
      // A finger that has come to rest does not fling the page.
      await page.waitForTimeout(150);
      await send('touchEnd');
    },
  };
}

test('a scroll that starts on a control only scrolls, and the recorded run goes on', async () => {
  const page = await visit('', { ...PHONE, ...PAUSED });
  // However slowly the test's finger starts, it is not taken to rest.
  await page.evaluate(() => Object.assign(window, { setTimeout: () => 0 }));
  const finger = await fingerOn(page);
  const before = await commandsOn(page);
  for (const control of [slider(page, 'Brake'), ...['4, fourth', '1, first', 'Clutch'].map((n) => button(page, n))]) {
    await finger.land(control);
    const scrolled = await page.evaluate(() => scrollY);
    await finger.move(8, -90);
    await finger.lift();
    expect(await commandsOn(page)).toEqual(before);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(scrolled + 40);
  }
  expect(await slider(page, 'Brake').inputValue()).toBe('0');
  expect(await page.getByText('A recorded run').count()).toBe(1);
});

test('a tap, a sideways drag and a resting finger work the controls', async () => {
  const page = await visit('gearbox/', { ...PHONE, ...PAUSED });
  const finger = await fingerOn(page);
  const brake = slider(page, 'Brake');
  const pedal = () => expect.poll(() => button(page, 'Clutch').getAttribute('aria-pressed'));

  await brake.tap();
  await expect.poll(() => brake.inputValue()).toBe('0.5');
  expect(await commandsOn(page)).toHaveLength(1);
  await finger.land(brake);
  await finger.move(-150, 20);
  await finger.lift();
  await skip(page, 1);
  await eventually(page, 'brake.value').toBe(0);

  await finger.land(button(page, 'Clutch'));
  await pedal().toBe('true');
  await finger.move(0, -40);
  expect(await button(page, 'Clutch').getAttribute('aria-pressed')).toBe('true');
  await finger.lift();
  await pedal().toBe('false');

  await button(page, 'Clutch').press('Enter');
  await skip(page, 0.2);
  await button(page, '3, third').tap();
  await eventually(page, 'models.gearbox.target').toBe(3);
  const [first, third, fourth] = await Promise.all(
    ['1, first', '3, third', '4, fourth'].map((name) => button(page, name).boundingBox()),
  );
  const held = page.evaluate(() => new Promise((go) => addEventListener('wheelwork:press', () => go(true))));
  await finger.land(button(page, '3, third'));
  await held;
  await finger.move(0, fourth.y - third.y);
  await finger.lift();
  await eventually(page, 'models.gearbox.target').toBe(4);
  await finger.land(button(page, '4, fourth'));
  await finger.move(first.x - third.x, 0);
  await finger.lift();
  await eventually(page, 'models.gearbox.target').toBe(2);
});

/** Read-outs whose text reaches the next one's column, and fields that Safari would zoom in on. */
const faultsOn = (page: Page) =>
  page.evaluate(() => {
    const crowded = [...document.querySelectorAll('.readouts :is(dt, dd)')].filter((line) => {
      const text = document.createRange();
      text.selectNodeContents(line);
      const next = line.parentElement.nextElementSibling?.getBoundingClientRect().left ?? innerWidth;
      return text.getBoundingClientRect().right > next - 4;
    });
    const fields = [...document.querySelectorAll('input:not([type=range], [hidden]), select, textarea')];
    const small = fields.filter((field) => Number.parseFloat(getComputedStyle(field).fontSize) < 16);
    const cut = fields.filter((field) => field.matches('input') && field.scrollWidth > field.clientWidth);
    const wide = document.documentElement.scrollWidth > 320 ? [document.body] : [];
    return [...crowded, ...small, ...cut, ...wide].map((element) => element.outerHTML.slice(0, 120));
  });

test.for(['gearbox/', 'clock/', 'gears/', 'jack/', 'motor/', 'linkages/', 'workbench/'])(
  '/%s starts in a language that Intl refuses, and an exhibit fits 320 px with fields of 16 px',
  async (address) => {
    const page = await site().open({ ...PHONE, ...PAUSED, workers: address === 'workbench/' });
    const language = address.length % 2 ? 'C' : 'en-US@posix';
    await page.addInitScript((value) => Object.defineProperty(navigator, 'language', { value }), language);
    await page.goto(site().root + address);
    const failure = page.getByText('could not start');
    await page.locator(READY).or(failure).first().waitFor({ state: 'attached' });
    expect(await failure.allInnerTexts()).toEqual([]);
    if (address === 'workbench/') return;
    await button(page, 'Share').tap();
    await page.getByRole('dialog').waitFor();
    expect(await faultsOn(page)).toEqual([]);
  },
);

test('at 320 px the longest read-outs and the buttons of nine gears keep apart', async () => {
  const page = await visit('gearbox/', { ...PHONE, ...PAUSED });
  await slider(page, 'Engine speed').fill('6500');
  await slider(page, 'Cornering').fill('0');
  await button(page, '5, fifth').press('Enter');
  for (let added = 0; added < 4; added++) await button(page, 'Add a gear').press('Enter');
  await button(page, '9, ninth').waitFor();
  expect(await faultsOn(page)).toEqual([]);
  const boxes = await page
    .locator('.gate button, .pedal')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const overlap = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes).toHaveLength(12);
  expect(boxes.filter((a) => a.width < 40 || boxes.some((b) => overlap(a, b)))).toEqual([]);
});

test('a tap outside the Share dialog closes it without closedby, and a drag from inside does not', async () => {
  const page = await visit('gearbox/', { ...PHONE, ...PAUSED });
  const dialog = page.getByRole('dialog');
  await button(page, 'Share').tap();
  await dialog.evaluate((element) => element.removeAttribute('closedby'));
  const { x, y } = await dialog.boundingBox();
  await page.mouse.click(x + 6, y + 60);
  await page.mouse.down();
  await page.mouse.move(160, y - 20);
  await page.mouse.up();
  expect(await dialog.evaluate((element) => element.open)).toBe(true);
  await page.touchscreen.tap(160, y - 20);
  await dialog.waitFor({ state: 'detached' });
});
