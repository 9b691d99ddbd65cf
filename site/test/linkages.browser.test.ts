import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXAMPLES } from '../linkages/examples';
import { focusStage, nextFrame } from './browser.ts';
import { button, enter, eventually, noticeOn, PAUSED, read, runFor, skip, textOf, timeOf, useSite } from './driving.ts';
import {
  elementsOn,
  expectCouplerCurve,
  fingerOn,
  linkTo,
  markedOn,
  mouseOn,
  pathOn,
  placeOf,
  tool,
} from './linkages-board-driving.ts';
import { A, B, body, C, D, E, edited, fourBar } from './linkages-board-shapes.ts';

const { site, visit } = useSite();

const DESK = { viewport: { width: 1100, height: 760 } };
const STILL = { ...DESK, ...PAUSED };
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, ...PAUSED };
const COUPLED = edited(fourBar(), body(B, C, E)).document;

async function opened(document, options = STILL) {
  const page = await visit(await linkTo(document), options);
  await page.locator('.replay-bar').waitFor();
  await nextFrame(page);
  return page;
}

async function keys(page, sequence): Promise<void> {
  for (const key of sequence.split(' ')) {
    const [name, count = 1] = key.split('*');
    for (let press = 0; press < count; press++)
      await page.keyboard.press(name.replace(/Left|Right|Up|Down/, 'Arrow$&'));
  }
}

async function drawFourBar(page, hand): Promise<void> {
  await hand.press(button(page, /^New$/));
  await noticeOn(page).toContain('The board is empty');
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y, width, height } = await page.locator('.paper').boundingBox();
  const size = 1.4 * Math.min(width, height);
  const [a, b, c, d, e] = [A, B, C, D, E].map(([right, up]) => [
    x + 0.2 * width + right * size,
    y + 0.78 * height - up * size,
  ]);
  for (const bar of [
    [a, b],
    [b, c],
    [c, d],
  ])
    await hand.drag(...bar);
  await hand.press(tool(page, 'Plate'));
  for (const corner of [b, c, e, b]) await hand.tap(corner);
  await hand.press(tool(page, 'Fix'));
  for (const end of [a, d]) await hand.tap(end);
  await noticeOn(page).toContain('one way to move');
  await hand.press(tool(page, 'Motor'));
  await hand.tap(a);
  await noticeOn(page).toContain('Every bar follows the motor');
  // The grid's squares are under 20 px, and a joint snaps to the nearest corner.
  const drawn = await placeOf(page, 'E');
  expect(Math.max(Math.abs(drawn[0] - e[0]), Math.abs(drawn[1] - e[1]))).toBeLessThan(10);
}

test('a four-bar that is drawn with the mouse has the closed form’s coupler curve', async () => {
  const page = await visit('linkages/', STILL);
  await drawFourBar(page, mouseOn(page));
  await expectCouplerCurve(page);
});

test('so has one that is drawn with a finger, which does not scroll the page, and two fingers only zoom', async () => {
  const page = await visit('linkages/', PHONE);
  const finger = await fingerOn(page);
  await drawFourBar(page, finger);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  const [before, [x, y], [right]] = [await elementsOn(page), await placeOf(page, 'A'), await placeOf(page, 'D')];
  await finger.send('touchStart', [x, y], [x + 100, y]);
  await finger.send('touchMove', [x, y], [x + 50, y]);
  await finger.send('touchEnd');
  await expect
    .poll(async () => (await placeOf(page, 'D'))[0] - (await placeOf(page, 'A'))[0])
    .toBeCloseTo((right - x) / 2, 0);
  expect(await elementsOn(page)).toEqual(before);
  await expectCouplerCurve(page);
});

test('so has one that is drawn with the keys, with a typed length, a delete, an undo and a redo', async () => {
  const page = await visit('linkages/', STILL);
  await button(page, /^New$/).press('Enter');
  await focusStage(page);
  await keys(
    page,
    'Shift+Left Space Shift+Up Space Space Shift+Right*3 Shift+Up*2 Space Space Shift+Right Shift+Down*3 Space',
  );
  await keys(page, '5 Enter 4 [ Enter [ Enter Shift+Right Shift+Up*3 Enter Enter');
  await keys(page, 'Delete');
  await noticeOn(page).toContain('Loose');
  await keys(page, 'Control+z*2 Control+y Escape Escape ] 7 Enter');
  await noticeOn(page).toContain('Every bar follows the motor');
  await expectCouplerCurve(page);

  await keys(page, ']*5 l');
  await page.keyboard.type('80.5');
  await keys(page, 'Enter Escape');
  const { A: foot, B: head } = await elementsOn(page);
  expect(Math.hypot(head.on_b[0] - foot.on_a[0], head.on_b[1] - foot.on_a[1])).toBeCloseTo(0.0805, 10);
  expect(await page.locator('.paper').evaluate((paper) => paper === document.activeElement)).toBe(true);
});

test('it opens on Jansen’s leg, walking, and a drag reshapes the path while the leg runs on', async () => {
  const page = await visit('linkages/', DESK);
  await noticeOn(page).toContain('Theo Jansen');
  await runFor(page, 0.2);
  const height = async () => {
    const ys = (await pathOn(page)).map(([, y]) => y);
    return Math.max(...ys) - Math.min(...ys);
  };
  const [before, [x, y]] = [await height(), await placeOf(page, 'axle')];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 6, y);
  await expect.poll(async () => Math.abs((await height()) - before)).toBeGreaterThan(2);
  await runFor(page, 0.1);
  await page.mouse.up();
  await noticeOn(page).toContain('Every bar follows the motor');
  await page.keyboard.press('Control+z');
  await noticeOn(page).toContain('Theo Jansen');
  expect(await elementsOn(page)).toEqual(EXAMPLES[0].document.elements);
});

test('a design survives a reload and an example, and opens from its link and in the workbench', async () => {
  const page = await visit('linkages/?example=crank-rocker', STILL);
  await enter(page, 'Motor’s speed', '12,5');
  const own = await elementsOn(page);
  expect(own.motor.speed).toBe('12.5 rpm');
  await page.reload();
  await noticeOn(page).toContain('Your changes from last time');
  expect(await elementsOn(page)).toEqual(own);

  await page.getByRole('combobox', { name: 'Example' }).selectOption('double-pendulum');
  expect(page.url()).toMatch(/\?example=double-pendulum$/);
  await page.reload();
  await noticeOn(page).toContain('never repeat');
  await button(page, 'My design').click();
  expect(await elementsOn(page)).toEqual(own);

  await skip(page, 0.05);
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const other = await visit(link.slice(site().root.length), DESK);
  await textOf(other, '.replay-bar').toContain('the same to the last bit');
  expect(await elementsOn(other)).toEqual(own);
  await button(other, 'Open in the workbench').click();
  await other.getByRole('heading', { name: 'Crank and rocker' }).waitFor();
  expect(other.url()).toContain('/workbench/');
});

test('a wrong value is refused by its label, and changes nothing', async () => {
  const page = await opened(COUPLED);
  await page.getByRole('combobox', { name: 'Part' }).selectOption('Bar AB');
  await enter(page, 'Mass', -1);
  await noticeOn(page).toBe('Mass: it must be above 0.');
  await enter(page, 'Length', 5000);
  await noticeOn(page).toMatch(/^Length is unchanged. Cannot reach. The loop through A, B, C and D does not close/);
  expect(await markedOn(page)).toEqual([...'ABCD']);
  const length = page.getByRole('spinbutton', { name: 'Length' });
  expect(await length.inputValue()).toBe('100');
  await enter(page, 'Length', 'long');
  expect(await length.evaluate((field) => field.validationMessage)).toContain('not a number');
  expect(await elementsOn(page)).toEqual(COUPLED.elements);
  expect(await button(page, 'Undo').isDisabled()).toBe(true);
});

test('a linkage that is locked, loose or cannot reach says so, and shows where', async () => {
  const page = await opened(COUPLED);
  const mouse = mouseOn(page);
  const [a, c, e] = await Promise.all([...'ACE'].map((name) => placeOf(page, name)));
  await tool(page, 'Bar').click();
  await mouse.drag(a, c);
  await noticeOn(page).toContain('Locked: AB, AC, BCE and CD cannot move');
  expect(await markedOn(page)).toEqual(['AB', 'AC', 'BCE', 'CD']);
  await button(page, 'Undo').click();
  await mouse.drag(e, [e[0] - 100, e[1] + 30]);
  await noticeOn(page).toContain('Loose: EF can move without the motor');
  expect(await markedOn(page)).toEqual(['EF']);
  await button(page, 'Undo').click();

  await page.getByRole('combobox', { name: 'Part' }).selectOption('Bar CD');
  await enter(page, 'Length', 120);
  await noticeOn(page).toMatch(/^Cannot reach. After \d+° of the motor’s turn, two bars come into line at C/);
  expect(await page.locator('.skeleton.jam').count()).toBe(1);
  expect(await markedOn(page)).toEqual(['BCE', 'CD']);
});

test('the hand pulls with a real force, which a link replays and the design does not keep', async () => {
  const elements = {
    arm: { kind: 'body', mass: 1, inertia: 0.01, centre: [0, -0.2], points: { tip: [0, -0.4] } },
    hinge: { kind: 'pin', a: 'arm', at: [0, 0] },
  };
  const page = await opened({ format: 1, elements }, { ...STILL, pace: 2 });
  const [[x, top], [, bottom]] = [await placeOf(page, 'hinge'), await placeOf(page, 'tip')];
  await page.mouse.move(x, (top + bottom) / 2);
  await page.mouse.down();
  await page.mouse.move(x + 150, (top + bottom) / 2);
  await eventually(page, 'arm.angle').toBeGreaterThan(0.2);
  await page.mouse.up();
  await page.keyboard.press('p');
  expect(await read(page, 'energy.input')).toBeGreaterThan(9.81 * 0.2 * (1 - Math.cos(0.2)));

  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  const other = await visit(link.slice(site().root.length), { ...DESK, pace: 8 });
  await textOf(other, '.replay-bar').toContain('the same to the last bit');
  expect(await timeOf(other)).toBe(await timeOf(page));
  await button(other, 'Reset').click();
  expect(await elementsOn(other)).toEqual(elements);
});

test('an example that is slowed has its plots and their CSV slowed alike', async () => {
  const page = await visit('linkages/?example=andrews', DESK);
  await page.waitForFunction(() => window.machine.time > 0.002);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download CSV').click()]);
  const rows = readFileSync(await download.path(), 'utf8').split('\n');
  // Eight seconds of simulated time in 1000 samples would put one row in these 2 ms.
  expect(rows.length).toBeGreaterThan(20);
});
