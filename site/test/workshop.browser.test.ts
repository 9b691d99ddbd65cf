import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { exportModel } from 'wheelwork';
import { download, enter, eventually, noticeOn, PAUSED, RPM, read, textOf, useSite } from './driving.ts';

const { visit } = useSite();

async function figuresOf(page: Page, gear: string): Promise<number[]> {
  const row = page.locator('.ratios tr', { has: page.getByRole('rowheader', { name: gear, exact: true }) });
  return (await row.locator('td').allInnerTexts()).slice(2).map(Number);
}

test('the cornering control makes the wheels differ, by key and by slider', async () => {
  const page = await visit('gearbox/', { webgl: false });
  const carrier = (700 * RPM * 15 * 17) / (50 * 71);
  await page.keyboard.press('a');
  await eventually(page, 'Halfshaft_R.speed').toBeCloseTo(carrier * (1 + 0.75 / 12), 6);
  await page.getByRole('slider', { name: 'Cornering' }).press('End');
  await eventually(page, 'Halfshaft_R.speed').toBeCloseTo(carrier * (1 - 0.75 / 5), 6);
  await noticeOn(page).toContain('the left wheel goes 35');
  await textOf(page, '.readouts').toContain('58 | 43 rpm');
});

test('other teeth change the ratio, the limit and the machine, and a refused pair loses nothing', async () => {
  const page = await visit('gearbox/', { webgl: false, ...PAUSED });
  const remarks = () => textOf(page, '.ratios > [role=status]');
  const [, limitBefore] = await figuresOf(page, '1');
  await page.keyboard.press('.');

  // Too many teeth for the centre distance, until the other gear has fewer.
  await enter(page, 'Teeth of the driving gear of first', 22);
  await remarks().toMatch(/^Not built.* First gear: 22 and 50 teeth/);
  expect(await page.getByRole('spinbutton', { name: 'driving gear of first' }).inputValue()).toBe('22');
  expect(await page.evaluate(() => window.machine.time)).toBeGreaterThan(0);
  expect((await figuresOf(page, '1'))[0]).toBe(3.33);

  await enter(page, 'Teeth of the driven gear of first', 43);
  await remarks().not.toContain('Not built');
  const [ratio, limit, top] = await figuresOf(page, '1');
  expect(ratio).toBe(1.95);
  expect(limit).toBeGreaterThan(1.3 * limitBefore);
  expect(top).toBe(Math.round(((6500 * RPM * 22 * 17) / (43 * 71)) * 0.3 * 3.6));
  await page.getByRole('button', { name: 'Reset' }).click();
  expect(await read(page, 'Shaft_Out.speed')).toBeCloseTo((700 * RPM * 22) / 43);
});

test('a sixth gear appears in the gate and in the picture, and can be driven', async () => {
  const page = await visit('gearbox/?lite=1', { webgl: 'counted', ...PAUSED });
  await page.getByRole('button', { name: 'Add a gear' }).click();
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => page.locator('.label-tag').allTextContents()).toContain('6');
  await page.keyboard.press('Space');
  await page.evaluate(() => window.machine.step(0.2));
  await page.getByRole('button', { name: '6, sixth' }).press('Enter');
  await page.evaluate(() => window.machine.step(1));
  expect(await read(page, 'models.gearbox.gear')).toBe(6);
  await page.getByRole('button', { name: 'Built-in design' }).click();
  await page.getByRole('button', { name: '6, sixth' }).waitFor({ state: 'detached' });
});

test('the gearbox downloads whole, lite and a part at a time, as it has been edited', async () => {
  const page = await visit('gearbox/', { webgl: false, ...PAUSED });
  await enter(page, 'Teeth of the driven gear of third', 37);
  const edited = await page.evaluate(() => window.machine.document());
  const [full, lite] = [await download(page, 'Full, GLB'), await download(page, 'Lite, GLB')];
  expect([full.name, lite.name]).toEqual(['gearbox.glb', 'gearbox-lite.glb']);
  expect(lite.bytes.equals(exportModel(edited, { lite: true }))).toBe(true);
  expect(lite.bytes.equals(exportModel('gearbox', { lite: true }))).toBe(false);
  expect(full.bytes.length).toBeGreaterThan(3 * lite.bytes.length);

  await page.getByRole('combobox', { name: 'Part to download' }).selectOption('Gear_3/gear');
  const part = await download(page, 'Part, STL');
  expect(part.name).toBe('gearbox-Gear_3-gear.stl');
  expect(part.bytes.equals(exportModel(edited, { format: 'stl', part: 'Gear_3/gear' }))).toBe(true);
});
