import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  eventually,
  expectStill,
  middleOfStage,
  noticeOn,
  PAUSED,
  read,
  runFor,
  slider,
  timeOf,
  useSite,
} from './driving.ts';

const { visit } = useSite();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

const readAll = (page: Page, paths: string[]) => page.evaluate((all) => [...window.machine.watch(all)()], paths);

async function jackLessBox(page: Page, path: string): Promise<number> {
  const [jack, box] = await readAll(page, [`jack.${path}`, `box.${path}`]);
  return jack - box;
}

async function speedOfPair(page: Page): Promise<number> {
  const [bx, by, jx, jy] = await readAll(page, [
    'box.velocity.0',
    'box.velocity.1',
    'jack.velocity.0',
    'jack.velocity.1',
  ]);
  return Math.hypot(400 * bx + 4 * jx, 400 * by + 4 * jy) / 404;
}

/** How much is drawn on the sheet behind or before the model. */
const inkOn = (page: Page, side: string) =>
  page.locator(`.sheet.${side}`).evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return data.reduce((sum, value, index) => sum + (index % 4 === 3 ? value : 0), 0);
  });

async function switchEachMark(page: Page) {
  await expect.poll(() => inkOn(page, 'behind')).toBeGreaterThan(0);
  expect(await inkOn(page, 'before')).toBe(0);
  await page.keyboard.press('i');
  await expect.poll(() => inkOn(page, 'before')).toBeGreaterThan(0);
  await page.keyboard.press('a');
  await expect.poll(() => inkOn(page, 'before')).toBe(0);
  await page.keyboard.press('f');
  await expect.poll(() => inkOn(page, 'before')).toBeGreaterThan(0);
  const withTrails = await inkOn(page, 'behind');
  await page.keyboard.press('t');
  await expect.poll(() => inkOn(page, 'behind')).toBeLessThan(withTrails);
}

async function carryAndThrowByMouse(page: Page) {
  const { x, y, height } = await middleOfStage(page);
  await page.mouse.move(x, y);
  const pressedAt = Date.now();
  await page.mouse.down();
  await page.mouse.move(x, y - height / 6, { steps: 12 });
  await expect.poll(() => jackLessBox(page, 'position.1')).toBeGreaterThan(2.5);
  await expect.poll(() => jackLessBox(page, 'velocity.1')).toBeCloseTo(0, 6);
  const commands = await page.evaluate(() => window.machine.document().script.length);
  expect(commands).toBeLessThanOrEqual(2 + (Date.now() - pressedAt) / 200);

  // With stated times, so that the throw does not depend on how busy the computer is.
  await page.keyboard.press('p');
  const input = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000 + 1;
  const mouse = { y: y - height / 6, button: 'left', buttons: 1 } as const;
  await input.send('Input.dispatchMouseEvent', { ...mouse, type: 'mouseMoved', x: x - 1, timestamp });
  await input.send('Input.dispatchMouseEvent', {
    ...mouse,
    type: 'mouseReleased',
    x: x + height / 20,
    timestamp: timestamp + 0.1,
  });
  await noticeOn(page).toContain('Thrown at');
  expect(await read(page, 'jack.velocity.0')).toBeGreaterThan(8);
  expect(await read(page, 'jack.velocity.0')).toBeLessThan(14);
  expect(await read(page, 'hand.force.1')).toBe(0);
  expect(await speedOfPair(page)).toBeCloseTo(0, 6);
}

async function carryByFinger(page: Page) {
  const { x, y, height } = await middleOfStage(page);
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
  for (const share of [12, 6]) {
    await input.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x, y: y - height / share }] });
  }
  await eventually(page, 'hand.force.1').toBeCloseTo(4 * 9.81, 6);
  await expect.poll(() => jackLessBox(page, 'position.1')).toBeGreaterThan(2.5);
  expect(await page.evaluate(() => scrollY)).toBe(0);
}

test('on the picture each mark has its switch, the mouse carries and throws, and a finger carries', async () => {
  const page = await visit('jack/?lite=1', { webgl: 'counted', ...PHONE, ...PAUSED });
  await switchEachMark(page);
  await carryAndThrowByMouse(page);
  await carryByFinger(page);
});

test('Next impact stops on each impact in turn, and says what struck', async () => {
  const page = await visit('jack/', { webgl: false, ...PAUSED });
  for (const count of [1, 2, 3]) {
    await page.getByRole('button', { name: 'Next impact' }).click();
    expect(await read(page, 'hits.impacts')).toBe(count);
    expect(await read(page, 'hits.gap')).toBeCloseTo(0, 6);
  }
  await noticeOn(page).toMatch(/Mass \d struck wall \d at [\d.]+\sm\/s: an impulse of [\d.]+\sN·s .* none along it/);
  await expectStill(page);
  await slider(page, 'Friction').fill('0.5');
  await page.keyboard.press('i');
  await noticeOn(page).toContain('N·s of friction along it');
});

test('a new setting keeps the motion, acts on the machine and outlasts a reset', async () => {
  const page = await visit('jack/', { webgl: false, ...PAUSED });
  await page.keyboard.press('i');
  const motion = () => readAll(page, ['box.angle', 'box.speed', 'jack.position.1', 'jack.speed', 'rock.torque']);
  const before = await motion();
  const flight = await jackLessBox(page, 'velocity.0');
  await slider(page, 'Restitution').fill('0.5');
  await slider(page, 'Jack’s mass').fill('4');
  await slider(page, 'Box’s mass').fill('4');
  expect(await motion()).toEqual(before.map((value) => expect.closeTo(value, 6)));
  expect(await jackLessBox(page, 'velocity.0')).toBeCloseTo(flight, 6);
  expect(await read(page, 'lift.force.1')).toBeCloseTo(816 * 9.81, 6);
  await page.keyboard.press('i');
  expect(await read(page, 'hits.lost')).toBeGreaterThan(0);
  const torque = await read(page, 'rock.torque');
  await slider(page, 'Rocking torque').fill('60000');
  expect(await read(page, 'rock.torque')).toBeCloseTo(2 * torque, 6);

  await page.getByRole('button', { name: 'Reset' }).click();
  expect(await timeOf(page)).toBe(0);
  expect(await read(page, 'jack.position.1')).toBe(0);
  expect(await page.evaluate(() => window.machine.document().elements)).toMatchObject({
    jack: { mass: 16, inertia: 16 },
    box: { mass: 800, inertia: 28_800 },
    hits: { restitution: 0.5 },
    rock: { torque: { sine: { amplitude: 60_000 } } },
  });
});

test('keys throw the jack, the pair sinks only when the lift carries the box alone, and the brake acts', async () => {
  const page = await visit('jack/', { webgl: false, ...PAUSED });
  await page.keyboard.press('ArrowLeft');
  expect(await read(page, 'jack.velocity.0')).toBeLessThan(-14);
  await page.keyboard.press('i');
  expect(await speedOfPair(page)).toBeCloseTo(0, 6);

  const switchedAt = await timeOf(page);
  await page.getByRole('switch', { name: 'Lift the box alone' }).click();
  await noticeOn(page).toContain('the pair sinks at 0.10');
  await page.keyboard.press('i');
  expect(await speedOfPair(page)).toBeCloseTo(((4 * 9.81) / 404) * ((await timeOf(page)) - switchedAt), 6);

  await page.keyboard.press('b');
  await page.keyboard.press('p');
  await runFor(page, 0.2);
  expect(await read(page, 'brake.lost')).toBeGreaterThan(0);
});

test('a machine too costly for the device falls behind the clock, and the page still answers', async () => {
  const page = await visit('jack/', { webgl: false, ...PAUSED });
  const longestFrame = await page.evaluate(async () => {
    const step = window.machine.step.bind(window.machine);
    window.machine.step = (duration) => {
      for (const end = performance.now() + 3000 * duration; performance.now() < end; );
      step(duration);
    };
    dispatchEvent(new KeyboardEvent('keydown', { key: 'p' }));
    let longest = 0;
    for (let frame = 0; frame < 8; frame++) {
      const before = window.machine.time;
      await new Promise(requestAnimationFrame);
      longest = Math.max(longest, window.machine.time - before);
    }
    return longest;
  });
  expect(longestFrame).toBeGreaterThan(0);
  expect(longestFrame).toBeLessThan(0.1);
});
