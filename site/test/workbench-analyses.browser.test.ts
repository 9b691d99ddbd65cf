import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { button, download, slider, textOf, useSite } from './driving.ts';
import { barredRange, forcedTorque, holzerMode } from './shaft-line.ts';
import { choose, DESK, press, runTo, stateOn, turnTo, type } from './workbench-driving.ts';

const { visit } = useSite();
const FLAT = { ...DESK, webgl: false };

const current = (page) => page.locator('.findings[data-current=true]');
const verdictOn = async (page) => (await current(page).locator('.verdict').textContent()).replaceAll('\u00a0', ' ');
const modeRow = (page, number) => current(page).getByRole('button', { name: `Mode ${number}:` });
const hertzOf = async (page, number) => Number(await modeRow(page, number).locator('strong').textContent());
const fieldOf = (page, name) => page.getByRole('textbox', { name, exact: true });
const linkTo = (document, view) =>
  `workbench/#run=1.${gzipSync(JSON.stringify({ version: '0.1.0', document, time: 0, view })).toString('base64url')}`;

/** Its spring is a formula, so that a slider changes it as it runs. */
const TUNABLE = {
  format: 1,
  parameters: { k: { value: 100, min: 100, max: 400, about: 'Stiffness' } },
  elements: {
    '=wheel': { kind: 'shaft', inertia: 1 },
    pull: { kind: 'torque', on: '=wheel', torque: '=-k * `=wheel`.angle - 0.2 * `=wheel`.speed' },
  },
};

test('the manual’s torsional check of the shaft line', async () => {
  const page = await visit('workbench/?example=shaft-line', FLAT);
  const { frequency, shape } = holzerMode(1, 15);
  const rangeOf = (changes) => {
    const [from, to] = barredRange(42, changes);
    return `from ${Number(from.toFixed(1))} to ${Number(to.toFixed(1))} rpm are barred`;
  };

  await press(page, 'Run to');
  await textOf(page, '.clock').toMatch(/^60\.000/);

  await turnTo(page, 'Modes');
  expect(await verdictOn(page)).toContain('5 modes and 1 rigid motion. It is stable');
  expect(await hertzOf(page, 1)).toBeCloseTo(frequency, 2);
  expect(await modeRow(page, 1).textContent()).toMatch(/intermediate$/);

  await modeRow(page, 1).click();
  await textOf(page, '.notice').toContain('This is not the run');
  expect(await page.locator('.caption[data-name=throws_12] .reading').textContent()).toBe(
    `−${(-shape.throws_12).toFixed(2)}`,
  );

  await turnTo(page, 'Campbell');
  await expect.poll(() => verdictOn(page)).toContain(rangeOf({}));
  expect(await verdictOn(page)).toContain(
    `up to ${Number((forcedTorque(10 * frequency, 42) / 1e3).toPrecision(3))} kN·m`,
  );
  const criticals = await page.locator('.criticals tbody th').allTextContents();
  expect(criticals.map(Number.parseFloat)).toEqual(
    [12, 9, 6, 3].map((order) => expect.closeTo((60 * frequency) / order, 1)),
  );

  await turnTo(page, 'Bode');
  await expect.poll(() => verdictOn(page)).toContain('the gain is');
  const [, gain] = /gain is ([\d.]+)/.exec(await verdictOn(page));
  expect(Number(gain)).toBeCloseTo(forcedTorque(10 * frequency, 42) / 120e3, 1);

  await turnTo(page, 'Campbell');
  await page.locator('.caption[data-name=flywheel]').click();
  await type(page, 'inertia', '20000');
  await expect.poll(() => verdictOn(page)).toContain(rangeOf({ flywheel: 20000 }));

  const rows = (await download(page, 'Download CSV')).text.split('\n').map((row) => row.split(','));
  expect(rows[0].slice(0, 3)).toEqual(['row', 'speed of flywheel (rpm)', 'order']);
  expect(rows.filter(([kind]) => kind.startsWith('barred')).map((row) => Number(row[1]))).toEqual(
    barredRange(42, { flywheel: 20000 }).map((rpm) => expect.closeTo(rpm, 2)),
  );
});

test('a swing moves the picture, shows nothing of the run, and leaves the run as it was', async () => {
  const page = await visit('workbench/?example=absorber', FLAT);
  await runTo(page, 3.3);
  const turn = page.locator('.picture[data-name=disc] g[transform^=rotate]');
  const drawnAngle = async () => (-Math.PI / 180) * Number(/-?[\d.]+/.exec(await turn.getAttribute('transform')));
  const { hash, elements } = await stateOn(page);
  const bands = page.locator('.sheet .band');
  expect(await bands.count()).toBeGreaterThan(0);
  await turnTo(page, 'Modes');

  await modeRow(page, 2).dblclick();
  await expect.poll(() => bands.count()).toBe(0);
  await expect.poll(drawnAngle).toBeGreaterThan(0.3);
  await expect.poll(drawnAngle).toBeLessThan(-0.3);
  await textOf(page, '.sheet').not.toMatch(/rpm|N·m|°|\dW/);
  await modeRow(page, 2).press('Enter');
  await expect.poll(() => bands.count()).toBeGreaterThan(0);
  expect(await drawnAngle()).toBeCloseTo(elements.disc.angle, 4);
  expect((await stateOn(page)).hash).toBe(hash);

  const note = page.locator('.swing-note');
  await modeRow(page, 1).click();
  await note.waitFor();
  await press(page, 'Play');
  await note.waitFor({ state: 'detached' });
  await modeRow(page, 1).click();
  await press(page, 'Back to the run');
  await button(page, 'Pause').waitFor();

  await modeRow(page, 1).click();
  await page.locator('.caption[data-name=tuning]').click();
  await type(page, 'stiffness', '-1');
  await note.waitFor({ state: 'detached' });
  await page.locator('.findings[data-current=false]').waitFor();
  await type(page, 'stiffness', '0');
  await expect.poll(() => verdictOn(page)).toContain('1 mode and 1 rigid motion');
  expect(await hertzOf(page, 1)).toBe(1);
});

test('Now takes in a slider, and a name stays text in the CSV', async () => {
  const page = await visit(linkTo(TUNABLE, { tab: 'Modes' }), FLAT);
  await runTo(page, 2);
  await slider(page, 'Stiffness').press('End');
  await textOf(page, '.findings').toContain('leaves out 1 live command');
  expect(await hertzOf(page, 1)).toBeCloseTo(10 / (2 * Math.PI), 3);
  await press(page, 'Now');
  await expect.poll(() => hertzOf(page, 1)).toBeCloseTo(20 / (2 * Math.PI), 3);
  const [headings, first] = (await download(page, 'Download CSV')).text.split('\n').map((row) => row.split(','));
  expect(headings[4]).toBe("'=wheel");
  expect(Number(first[2])).toBeCloseTo(0.2 / (2 * 20), 8);
});

test('on a phone a wrong entry is named and kept, a long wait can be cancelled, and choices outlast a reload', async () => {
  const page = await visit('workbench/?example=shaft-line', {
    ...FLAT,
    viewport: { width: 360, height: 700 },
    hasTouch: true,
  });
  await page.getByRole('tab', { name: 'Bode' }).tap();
  await choose(page, 'Output of', 'propeller');
  await type(page, 'From frequency', '20');
  await type(page, 'To frequency', '3');
  await textOf(page, '#analysis-faults').toBe('To frequency: 3 Hz must be above From frequency, which is 20 Hz.');
  expect(await current(page).count()).toBe(0);

  await page.reload();
  expect(await fieldOf(page, 'To frequency').inputValue()).toBe('3 Hz');
  await type(page, 'To frequency', '40');
  await textOf(page, '.findings[data-current=true]').toContain('deg per kN·m');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await page.getByRole('slider', { name: 'Frequency of the read-out' }).press('End');
  expect(await verdictOn(page)).toContain('At 40 Hz');

  await type(page, 'Operating point', '1000 h');
  await press(page, 'Cancel');
  await textOf(page, '.analysis').toContain('It was cancelled');
  expect(await page.locator('.graph').count()).toBe(0);
});

test('choices follow a new name, and stay with the draft', async () => {
  const page = await visit('workbench/?example=absorber', FLAT);
  await current(page).getByRole('button', { name: 'Notch at 1 Hz' }).waitFor();
  await page.locator('.caption[data-name=disc]').click();
  await choose(page, 'Output of', 'disc');
  await type(page, 'name', 'ring');
  const source = page.getByRole('combobox', { name: 'Output of' });
  await expect.poll(() => source.inputValue()).toBe('ring');
  await page.goto(new URL('./', page.url()).href.concat('?'));
  expect(await source.inputValue()).toBe('ring');
});
