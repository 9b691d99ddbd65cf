import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { COAST_DOWN } from '../workbench/gallery/coast-down.ts';
import { noise, speedAt, standardErrors, TRUE } from './coast-down.ts';
import { button, download, RPM, textOf, useSite } from './driving.ts';
import { choose, DESK, expectAt, open, press, stateOn, titleOn, turnTo, type } from './workbench-driving.ts';

const { visit } = useSite();

const tick = (page, name) => page.getByRole('checkbox', { name, exact: true }).check();
const figuresOn = (page) => textOf(page, '.fitted');
const draftTextOn = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem(`wheelwork.draft.${history.state.draft}`)).text);
const chartOf = (page, path) => page.locator('.signal-chart', { has: page.getByText(path, { exact: true }) });

const dropOn = (chart, name, text) =>
  chart.evaluate(
    (target, file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    { name, text },
  );

/** The measured value in a chart's legend, with the pointer at a share of its width. */
async function measuredAt(chart, share) {
  const area = chart.locator('.u-over');
  const { width } = await area.boundingBox();
  await area.hover({ position: { x: share * width, y: 20 } });
  return Number(await chart.locator('[data-mark] .value').innerText());
}

// A flywheel that runs down against viscous drag. The true time constant is 4 s.
const FLYWHEEL = {
  format: 1,
  name: 'Flywheel',
  elements: {
    wheel: { kind: 'shaft', inertia: '2 kg*m^2', speed: '600 rpm' },
    bearing: { kind: 'drag', on: 'wheel', viscous: '0.02 N*m/rpm' },
  },
};
const rpmAt = (time) => 600 * Math.exp(-time / 4);
const linesOf = (count, lineAt) => Array.from({ length: count }, (_, row) => lineAt(row)).join('\n');

async function visitFlywheel(options = DESK) {
  const page = await visit('workbench/?example=hoist', { ...options, webgl: false });
  await open(page, FLYWHEEL);
  await chartOf(page, 'wheel.speed').waitFor();
  return page;
}

test('the manual’s fit of the coast-down', async () => {
  const page = await visit('workbench/?example=coast-down', { ...DESK, webgl: false });
  await textOf(page, '.data-heading').toMatch(/coast-down-synthetic\.csv\s+61 rows, from 0 to 120 s/);
  await type(page, 'Time to run to', '120');
  await expectAt(page, 120);
  const guessed = 3.6 * speedAt(120, { ...TRUE, rolling: 100, air: 0.25 });
  await textOf(page, '.signal-chart li:first-child .value').toBe(guessed.toFixed(2));

  await tick(page, 'rolling');
  await tick(page, 'air');
  await press(page, 'Fit');
  await figuresOn(page).toMatch(/179\.3\s+± 1\.9\s.*0\.4196\s+± 0\.0044\s.*km\/h\s+0\.504/s);
  const [, rolling, air, rms] = (await download(page, 'Download the fit')).text
    .split('\n')
    .map((row) => row.split(','));
  const errors = standardErrors(rms[2] / 3.6);
  for (const [index, [, name, value, error]] of [rolling, air].entries()) {
    expect(Math.abs(value - TRUE[name])).toBeLessThan(3 * error);
    expect(error / errors[index]).toBeCloseTo(1, 1);
  }

  await press(page, 'Apply to the document');
  await expect.poll(async () => (await stateOn(page)).elements.car.speed).toBeCloseTo(speedAt(120), 0);
  const applied = COAST_DOWN.text
    .replace('"100 N"', `"${Number(Number(rolling[2]).toPrecision(5))} N"`)
    .replace('"0.25 N', `"${Number(Number(air[2]).toPrecision(5))} N`);
  expect(await draftTextOn(page)).toBe(applied);

  await tick(page, 'car.mass');
  await press(page, 'Fit');
  await page.getByText('The data cannot tell rolling, air and car.mass apart.').waitFor();
  await figuresOn(page).toMatch(/(undecided.*){3}/s);
  expect((await new AxeBuilder({ page }).include('.results').analyze()).violations).toEqual([]);

  await press(page, 'Undo');
  await page.getByText('The document has changed since this fit.').waitFor();
  expect(await button(page, 'Apply to the document').isDisabled()).toBe(true);
  await expect.poll(() => draftTextOn(page)).toBe(COAST_DOWN.text);
  expect((await download(page, 'Download coast-down')).text).toBe(COAST_DOWN.measured.text);
});

test('a dropped log is shown in the plot’s unit, and outlasts a wrong file, a rename and a reload', async () => {
  const page = await visitFlywheel();
  const chart = chartOf(page, 'wheel.speed');
  const lineAt = (row) => `${5000 + row / 10};${rpmAt(row / 10).toFixed(2)}`.replaceAll('.', ',');
  await dropOn(chart, '<b>rig.csv', `Rig 4\nZeit;Drehzahl\n${linesOf(101, lineAt)}`);
  await textOf(page, '.data-heading').toMatch(/<b>rig\.csv\s+101 rows, from 0 to 10 s, counted from the file’s 5000 s/);
  await expectAt(page, 10);
  expect(await page.locator('.notes').innerText()).toBe('');
  expect(await page.getByRole('combobox', { name: 'Unit of the column of wheel.speed' }).inputValue()).toBe('rpm');
  await choose(page, 'Unit of speed', 'rad/s');
  await expect.poll(() => measuredAt(chart, 0.4)).toBeCloseTo(rpmAt(4) * RPM, 1);

  await dropOn(chart, 'torque.csv', 't,M [N*m]\n0,1\n1,2');
  await page.getByText('wheel.speed: “M [N*m]” is in N·m, and this signal is in a unit such as rad/s.').waitFor();
  await press(page, 'Cancel');
  await tick(page, 'wheel.inertia');
  await press(page, 'Fit');
  await page.getByText(/^Found in/).waitFor();
  await type(page, 'Run starts at', '5001');
  await page.getByText('The data has changed since this fit.').waitFor();

  await turnTo(page, 'Text');
  const editor = page.getByRole('textbox', { name: 'The machine’s document' });
  await editor.fill(JSON.stringify(FLYWHEEL).replaceAll('"wheel"', '"rotor"'));
  await chartOf(page, 'rotor.speed').locator('[data-mark]').waitFor();
  await page.reload();
  await textOf(page, '.data-heading').toMatch(/91 rows, from 0 to 9 s.*with 10 others left out/);
  await chartOf(page, 'rotor.speed').locator('[data-mark]').waitFor();

  await button(page, 'Remove <b>rig.csv').dblclick();
  expect(await page.locator('[data-mark]').count()).toBe(0);
  await press(page, 'Bring it back');
  await page.locator('[data-mark]').waitFor();
  await dropOn(page.locator('.signal-chart').first(), 'other.json', JSON.stringify({ ...FLYWHEEL, name: 'Other' }));
  await titleOn(page).toBe('Other');
  expect(await page.locator('.measured').count()).toBe(0);
});

test('on a phone, a long log of several columns is chosen, fitted behind another tab, and stopped', async () => {
  const page = await visitFlywheel({ ...DESK, viewport: { width: 360, height: 740 }, hasTouch: true });
  const deviate = noise(7);
  const lineAt = (row) => {
    const [time, turns] = [row / 10_000, (4 * (600 - rpmAt(row / 10_000))) / 60];
    return [time, rpmAt(time) + 5 * deviate(), deviate(), turns + 0.01 * deviate()].join();
  };
  const buffer = Buffer.from(`time,Tacho [rpm],Oil,wheel.angle [rev]\n${linesOf(100_000, lineAt)}`);
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Add measured data').tap()]);
  await chooser.setFiles({ name: 'long.csv', mimeType: 'text/csv', buffer });
  await chartOf(page, 'wheel.angle').locator('[data-mark=band]').waitFor();
  await page.getByText('long.csv is too large to keep with the draft').waitFor();
  await choose(page, 'Column of wheel.speed', { label: 'Tacho [rpm]' });
  await chartOf(page, 'wheel.speed').locator('[data-mark=band]').waitFor();

  await press(page, 'Fit');
  await page.getByText('Tick at least one value').waitFor();
  await choose(page, 'Element whose settings to fit', 'bearing');
  await tick(page, 'bearing.viscous');
  await button(page, /^Fit$/).dblclick();
  await press(page, 'Stop the fit');
  await page.getByText(/^Stopped/).waitFor();
  await press(page, 'Fit');
  await turnTo(page, 'Events');
  await turnTo(page, 'Plots');
  await page.getByText(/^Found in/).waitFor();
  await figuresOn(page).toMatch(/wheel\.speed\s+rpm\s+(4\.9[5-9]|5(\.0[0-5])?\s)/);
  await press(page, 'Apply to the document');
  await expect.poll(() => draftTextOn(page)).toMatch(/"0\.05\d+ N\*m\/rpm"/);
  expect(Number.parseFloat(JSON.parse(await draftTextOn(page)).elements.bearing.viscous)).toBeCloseTo((2 / 4) * RPM, 5);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('a sweep gives the RMS of each run', async () => {
  const page = await visitFlywheel();
  await turnTo(page, 'Sweep');
  await choose(page, 'Setting to vary', 'inertia');
  await choose(page, 'Measure', 'RMS');
  for (const [name, text] of Object.entries({ Runs: '3', Since: '0' }))
    await page.getByRole('textbox', { name, exact: true }).fill(text);
  await type(page, 'Until', '5');
  await page.getByText('From 0 to 5 s, against wheel.inertia: 3 of 3 runs.').waitFor();
  const [heading, ...rows] = (await download(page, 'Download CSV')).text.trimEnd().split('\n');
  expect(heading).toContain('RMS of wheel.speed (rpm)');
  const rmsFor = (lag) => 600 * Math.sqrt((lag / 10) * (1 - Math.exp(-10 / lag)));
  expect(rows.map((row) => Number(row.split(',')[1]))).toEqual(
    [1, 2, 3].map((inertia) => expect.closeTo(rmsFor((inertia * RPM) / 0.02), 4)),
  );
});
