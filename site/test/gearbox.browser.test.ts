import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { focusStage } from './browser.ts';
import {
  button,
  eventually,
  expectStill,
  noticeOn,
  PAUSED,
  RPM,
  read,
  runFor,
  slider,
  textOf,
  timeOf,
  useSite,
} from './driving.ts';

const { visit } = useSite();

const GEAR = 'models.gearbox.gear';

const commandCount = (page: Page) => page.evaluate(() => window.machine.document().script?.length ?? 0);

async function brakeToRest(page: Page): Promise<void> {
  await page.keyboard.down('b');
  await eventually(page, 'car.road_speed').toBeLessThan(0.001);
  await page.keyboard.up('b');
}

test('shifts from first to second by keyboard, and is refused third without the clutch', async () => {
  const page = await visit('gearbox/', { webgl: false });
  expect(await read(page, GEAR)).toBe(1);
  expect(await read(page, 'flywheel.speed')).toBeCloseTo(700 * RPM);

  await page.keyboard.down('Space');
  await page.keyboard.press('2');
  await noticeOn(page).toMatch(/^In second after 0\.\d\d\ss/);
  await page.keyboard.up('Space');
  await eventually(page, 'Shaft_Out.speed').toBeCloseTo((700 * RPM * 22) / 43);
  await textOf(page, '.readouts').toMatch(/Gear\s+2\s+1\.95 : 1.*358 rpm/s);

  await page.keyboard.press('ArrowRight');
  await noticeOn(page).toMatch(/^Shift refused: third is \d+\srpm off .* Press the clutch\.$/);
  expect(await read(page, GEAR)).toBe(0);
});

test('a newcomer who does as the page says pulls away with the real engine', async () => {
  const page = await visit('gearbox/', { webgl: false, pace: 3 });
  await page.getByRole('switch', { name: 'Real engine' }).click();
  await noticeOn(page).toContain('To pull away');
  await page.keyboard.down('Space');
  await page.keyboard.press('n');
  await brakeToRest(page);

  await page.keyboard.press('1');
  await page.keyboard.down('ArrowUp');
  await eventually(page, GEAR).toBe(1);
  await page.keyboard.up('Space');
  await eventually(page, 'car.road_speed').toBeGreaterThan(20 / 3.6);

  await page.keyboard.up('ArrowUp');
  await eventually(page, 'throttle.value').toBe(0);
  await page.keyboard.press('e');
  await slider(page, 'Engine speed').fill('2000');
  await eventually(page, 'flywheel.speed').toBeCloseTo(2000 * RPM);
});

test('a shift goes in even if the clutch key is let go in the same instant', async () => {
  const page = await visit('gearbox/', { webgl: false, ...PAUSED });
  await page.keyboard.down('Space');
  await page.evaluate(() => window.machine.step(0.1));
  await page.keyboard.press('2');
  await page.keyboard.up('Space');
  await page.keyboard.press('p');
  await eventually(page, 'clutch.engagement').toBe(1);
  expect(await read(page, GEAR)).toBe(2);
});

test('a gear under power stays in, and the page gives both torques', async () => {
  const page = await visit('gearbox/', { webgl: false });
  await slider(page, 'Brake').fill('0.5');
  await eventually(page, 'brake.value').toBe(0.5);
  await page.keyboard.press('2');
  await noticeOn(page).toMatch(/^Shift refused: \d+\sN·m on the dogs, and they let go under 40\. Press the clutch\.$/);
  expect(await read(page, GEAR)).toBe(1);
});

test('reverse goes in once the brake has stopped the wheels', async () => {
  const page = await visit('gearbox/', { webgl: false, pace: 3 });
  await slider(page, 'Engine speed').fill('2000');
  await eventually(page, 'flywheel.speed').toBeCloseTo(2000 * RPM);
  await focusStage(page);
  await page.keyboard.down('Space');
  await page.keyboard.press('r');
  await noticeOn(page).toMatch(/^Shift refused: the car is rolling at [\d.]+\skm\/h, .* Brake first\.$/);
  await brakeToRest(page);
  await page.keyboard.press('ArrowLeft');
  await noticeOn(page).toContain('In reverse');
  await page.keyboard.up('Space');
  await eventually(page, 'car.road_speed').toBeLessThan(-1);
});

test('Up and Down set the engine speed, with one command for each press', async () => {
  const page = await visit('gearbox/', { webgl: false });
  for (const key of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown']) await page.keyboard.press(key);
  await eventually(page, 'flywheel.speed').toBeCloseTo(900 * RPM);
  await runFor(page, 0.3);
  expect(await commandCount(page)).toBe(4);

  await slider(page, 'Engine speed').press('End');
  await slider(page, 'Engine speed').press('ArrowLeft');
  expect(await slider(page, 'Engine speed').inputValue()).toBe('6400');
  expect(await read(page, 'models.gearbox.target')).toBe(1);
});

test('two fingers work the clutch and the gate at once, and a mouse drags the knob', async () => {
  const page = await visit('gearbox/', { webgl: false, hasTouch: true, viewport: { width: 360, height: 740 } });
  const touchscreen = await page.context().newCDPSession(page);
  const fingerOn = async (name: string, id: number) => {
    const { x, y, width, height } = await button(page, name).evaluate((key) => key.getBoundingClientRect().toJSON());
    return { id, x: x + width / 2, y: y + height / 2 };
  };
  const [foot, hand] = [await fingerOn('Clutch', 0), await fingerOn('3, third', 1)];
  await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [foot] });
  await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [foot, hand] });
  await eventually(page, GEAR).toBe(3);
  await touchscreen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await eventually(page, 'clutch.engagement').toBeGreaterThan(0);

  await button(page, 'Clutch').press('Enter');
  await button(page, '3, third').hover();
  await page.mouse.down();
  await button(page, '4, fourth').hover();
  await page.mouse.up();
  await button(page, '5, fifth').hover();
  await eventually(page, GEAR).toBe(4);

  await button(page, 'Clutch').tap();
  await eventually(page, 'clutch.engagement').toBe(1);
});

test('pause, single step, slow motion and reset', async () => {
  const page = await visit('gearbox/', { webgl: false });
  await button(page, 'Pause').click();
  await expectStill(page);
  const paused = await timeOf(page);
  await button(page, 'Step').click();
  await page.keyboard.press('.');
  expect(await timeOf(page)).toBeCloseTo(paused + 2 / 240, 9);

  await button(page, '1/100').click();
  const wallStart = performance.now();
  await button(page, 'Play').click();
  await runFor(page, 0.004);
  expect(performance.now() - wallStart).toBeGreaterThan(400);

  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('p');
  await button(page, 'Reset').click();
  expect(await timeOf(page)).toBe(0);
  expect(await commandCount(page)).toBe(0);
  expect(await slider(page, 'Engine speed').inputValue()).toBe('700');
});
