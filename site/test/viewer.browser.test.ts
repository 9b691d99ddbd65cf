import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { packLink } from '../shell/link';
import { nextFrame } from './browser.ts';
import { button, download, enter, PAUSED, runFor, textOf, useSite } from './driving.ts';
import { tool } from './linkages-board-driving.ts';
import { DESK, press, runTo, turnTo, type } from './workbench-driving.ts';

const { site, visit } = useSite();

const SMALL = { ...PAUSED, viewport: { width: 480, height: 720 } };
const COUNTED = { ...DESK, webgl: 'counted' };

/** Each gear is on a shaft of its own, so each is a node. */
function train(gears: number) {
  const elements = { motor: { kind: 'drive', on: 's0', speed: 1 } };
  for (let gear = 0; gear < gears; gear++) {
    elements[`s${gear}`] = { kind: 'shaft', inertia: 1, speed: gear % 2 ? -1 : 1 };
    if (gear > 0)
      elements[`m${gear}`] = { kind: 'mesh', a: `s${gear - 1}`, b: `s${gear}`, teeth: [24, 24], module: '2 mm' };
  }
  elements.load = { kind: 'drag', on: `s${gears - 1}`, viscous: 2 };
  return { format: 1, name: 'A train', elements };
}

const benchWith = async (document, lite = 1) => `workbench/?lite=${lite}${await packLink({ document, time: 0 })}`;
const modelIs = (page, standing) => page.locator(`.model-view[data-standing=${standing}]`).waitFor();
const stageOn = (page) => page.locator('.model-view .stage');

async function openModel(page, view = 'Model') {
  await press(page, view);
  await modelIs(page, 'shown');
  await page.waitForFunction(() => document.querySelector('.model-view canvas').width !== 300);
}

/** Makes an edit, and waits until the model has been built again. That may be too quick to be seen from outside. */
async function rebuildBy(page, edit: () => Promise<void>): Promise<void> {
  await page.locator('.model-view').evaluate((view) => {
    window.standings = [];
    const note = () => window.standings.push(view.dataset.standing);
    new MutationObserver(note).observe(view, { attributeFilter: ['data-standing'] });
  });
  await edit();
  // A model that is off screen waits.
  await page.locator('.model-view').scrollIntoViewIfNeeded();
  await expect.poll(() => page.evaluate(() => window.standings)).toEqual(['rebuilding', 'shown']);
}

/** A hash of the picture alone. */
async function pictureOn(page): Promise<string> {
  await stageOn(page).scrollIntoViewIfNeeded();
  await nextFrame(page);
  await nextFrame(page);
  const style = '.model-view::after, .part-card, .model-foot, .model-news { visibility: hidden }';
  return createHash('md5')
    .update(await stageOn(page).screenshot({ style }))
    .digest('hex');
}

test('three.js and the second module wait until the model is opened, and the choice outlasts a reload', async () => {
  const page = await site().open(COUNTED);
  const asked = [];
  page.context().on('request', (request) => asked.push(request.url()));
  const heavy = () => asked.filter((address) => /\/(view|modeller\.worker|wheelwork-second)-/.test(address));
  await page.goto(`${site().root}workbench/?lite=1`);
  await page.locator('.live-diagram .sheet').waitFor();
  expect(heavy()).toEqual([]);
  await openModel(page);
  expect(heavy()).toHaveLength(3);
  await page.reload();
  await modelIs(page, 'shown');
  expect(await page.locator('.live-diagram').count()).toBe(0);
});

test('30 gears are drawn in under 100 calls, with shadows, as they run and come apart', async () => {
  const page = await visit(await benchWith(train(30), 0), COUNTED);
  await openModel(page);
  await press(page, 'Power');
  await runTo(page, 1);
  await press(page, 'Exploded');
  await nextFrame(page);
  const frames = await page.evaluate(() => window.gl.frames);
  expect(Math.max(...frames)).toBeGreaterThan(60);
  expect(Math.max(...frames)).toBeLessThan(100);
});

test('the model moves, is lit and comes apart, and keeps the reader’s camera through an edit', async () => {
  const page = await visit(await benchWith(train(3)), SMALL);
  await openModel(page);
  const seen = [await pictureOn(page)];
  const expectChange = async () => {
    await expect.poll(async () => seen.includes(await pictureOn(page))).toBe(false);
    seen.push(await pictureOn(page));
  };
  await runTo(page, 0.1);
  await expectChange();
  for (const key of ['t', 'e', 'Shift+ArrowLeft', '+']) {
    await stageOn(page).press(key);
    await expectChange();
  }
  await page.getByText('The machine', { exact: true }).click();
  await rebuildBy(page, () => type(page, 'name', 'Another name'));
  await expect.poll(() => pictureOn(page)).toBe(seen.at(-1));
  await stageOn(page).press('v');
  await expectChange();
});

test('a tap or a key gives a part’s card, with its figures, its readings and what was chosen', async () => {
  const page = await visit(await benchWith(train(2)), { ...SMALL, hasTouch: true });
  await openModel(page);
  await runTo(page, 0.1);
  await pictureOn(page);
  const card = page.locator('.part-card');
  await expect
    .poll(
      async () => {
        await stageOn(page).press(']');
        return (await card.innerText()).replace(/\s+/g, ' ');
      },
      { interval: 1 },
    )
    .toMatch(/^m1 mesh .*Teeth 24 Module 2 mm .*Speed −?9\.5 rpm .*Power 2\.00 W Chosen for you: .*width [\d.]+ mm/);
  await stageOn(page).press('Escape');
  await textOf(page, '.part-card').toBe('');
  await stageOn(page).tap();
  await textOf(page, '.part-card').not.toBe('');
  await stageOn(page).tap({ position: { x: 470, y: 4 } });
  await textOf(page, '.part-card').toBe('');
});

test('a machine with no model says why, and its diagram runs', async () => {
  const page = await visit(await benchWith({ format: 1, elements: { one: { kind: 'signal', value: 1 } } }), COUNTED);
  await press(page, 'Model');
  await textOf(page, '.model-refusal').toMatch(/^There is no model, but the machine still runs\. [A-Z].*shape/);
  await page.locator('.live-diagram .sheet').waitFor();
  await runTo(page, 1);
});

test('without WebGL an arm’s page says so, and shows the diagram', async () => {
  const page = await visit('workbench/?example=arm', { ...DESK, webgl: false });
  await textOf(page, '.stage-failure').toMatch(/no WebGL/);
  await page.locator('.live-diagram .sheet').waitFor();
  await runTo(page, 1);
});

test('the board’s model runs, is rebuilt by an edit, and gives way to the paper for a new drawing', async () => {
  const page = await visit('linkages/?example=crank-rocker&lite=1', { ...COUNTED, reducedMotion: 'no-preference' });
  await openModel(page);
  expect(await tool(page, 'Bar').count()).toBe(0);
  const frames = () => page.evaluate(() => window.gl.frames.length);
  const before = await frames();
  await runFor(page, 0.5);
  await expect.poll(frames).toBeGreaterThan(before);
  await rebuildBy(page, () => enter(page, 'Gravity', 5));
  await press(page, 'New');
  await tool(page, 'Bar').waitFor();
  expect(await button(page, 'Both').getAttribute('aria-pressed')).toBe('true');
});

test('the workbench saves each kind of file, with the allowances of its text', async () => {
  const page = await visit(await benchWith(train(2)), { ...DESK, webgl: false });
  await turnTo(page, 'Make');
  const starts = {
    '3MF': /^PK/,
    DXF: /SECTION/,
    SVG: /<svg/,
    'Parts, CSV': /m1/,
    'Animated GLB': /^glTF.*"animations"/s,
  };
  const files = {};
  for (const [label, start] of Object.entries(starts)) {
    files[label] = await download(page, label);
    expect(files[label].text).toMatch(start);
  }
  expect(Object.values(files).map(({ name }) => name)).toEqual(
    ['.3mf', '.dxf', '.svg', '-parts.csv', '-animated.glb'].map((ending) => `a-train${ending}`),
  );
  const whole = await download(page, 'STL');
  await page.getByRole('combobox', { name: 'Part to download' }).selectOption({ index: 1 });
  expect((await download(page, 'STL')).bytes.length).toBeLessThan(whole.bytes.length);
  await page.getByRole('combobox', { name: 'Part to download' }).selectOption({ index: 0 });

  await enter(page, 'Kerf', -1);
  await textOf(page, '.make-news').toMatch(/^Kerf: −1\smm is out of range/);
  await enter(page, 'Kerf', '0,2');
  expect((await download(page, 'SVG')).text).not.toBe(files.SVG.text);
  const made = () => page.evaluate(() => window.machine.document().make);
  expect(await made()).toEqual({ kerf: '0.2 mm' });
  await enter(page, 'Kerf', '');
  await expect.poll(made).toBeUndefined();
});

test('the board keeps an example’s allowances over reloads, and a double click saves one file', async () => {
  const page = await visit('linkages/?example=jansen', { ...DESK, webgl: false });
  const openMake = () => page.locator('.board-make summary').click();
  await openMake();
  await enter(page, 'Bore allowance', 0.3);
  await page.reload();
  await page.locator('.paper').waitFor();
  await page.reload();
  await openMake();
  expect(await page.getByRole('spinbutton', { name: 'Bore allowance' }).inputValue()).toBe('0.3');
  const saved = [];
  page.on('download', (file) => saved.push(file.suggestedFilename()));
  await Promise.all([page.waitForEvent('download'), button(page, 'DXF').dblclick()]);
  await download(page, 'SVG');
  expect(saved).toEqual(['jansen-s-leg.dxf', 'jansen-s-leg.svg']);
});
