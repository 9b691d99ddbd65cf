import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { noticeOn, PAUSED, RPM, read, runFor, skip, textOf, useSite } from './driving.ts';

const { visit } = useSite();

const choose = (page: Page, group: string, name: string) =>
  page.getByRole('group', { name: group, exact: true }).getByRole('button', { name }).click();
const sizeOf = (page: Page, output: string) =>
  page.evaluate((name) => Math.hypot(...window.machine.state().elements.motor[name]), output);

test('the wrist kicks back, feels a swing, and precesses when limp', async () => {
  const page = await visit('motor/', { webgl: false });
  await runFor(page, 0.2);
  await page.keyboard.press('p');
  await page.getByRole('button', { name: 'Reset' }).click();
  await skip(page, 2);
  // About 3 N·m on a joint of 6 N·m/rad.
  expect(await read(page, 'arm.angles.5')).toBeCloseTo(-0.53, 1);
  await skip(page, 3);
  expect((await read(page, 'motor.speed')) / RPM / 3000).toBeCloseTo(1, 2);

  await page.getByRole('switch', { name: 'Swing the arm' }).click();
  await skip(page, 1 / 0.3);
  const swing = Math.abs(await read(page, 'arm.speeds.0'));
  expect(swing).toBeGreaterThan(1);
  expect((await sizeOf(page, 'gyroscopic_torque')) / (0.024 * 3000 * RPM * swing)).toBeCloseTo(1, 1);
  await page.keyboard.press('Space');
  await skip(page, 2);

  await page.keyboard.press('l');
  await skip(page, 10);
  // The moment of flywheel, stator and flange about the wrist, over the momentum.
  const precession = (9.81 * (3 * 0.166 + 1.2 * 0.096 + 0.09 * 0.032)) / (0.024 * 3000 * RPM);
  expect(Math.abs(await read(page, 'arm.speeds.3')) / precession).toBeCloseTo(1, 1);
  expect(Math.abs((await read(page, 'arm.angles.4')) - Math.PI / 2)).toBeLessThan(0.15);
  expect(Math.abs(await read(page, 'energy.residual'))).toBeLessThan(1e-5);
});

test('rotors and rungs are swapped, and refusals leave the machine as it was', async () => {
  const page = await visit('motor/', { webgl: false, ...PAUSED });
  const report = () => textOf(page, '.build-report');
  await skip(page, 4);
  await choose(page, 'Rotor', 'Bar');
  await report().toMatch(/half difference\s+0\.0114/);
  expect((await read(page, 'motor.speed')) / RPM).toBeGreaterThan(2900);

  await choose(page, 'Motor', 'Kinematic');
  await report().toMatch(/Motor: a dynamic arm cannot/);
  await noticeOn(page).toMatch(/Refused/);
  await choose(page, 'Off axis', '0.02 µm');
  await report().toMatch(/over weight\s+0\.0008/);
  await choose(page, 'Off axis', '1 mm');
  await report().toMatch(/at most 0\.001/);

  await choose(page, 'Arm', 'Kinematic');
  await choose(page, 'Motor', 'Kinematic');
  await page.keyboard.press('ArrowDown');
  await skip(page, 1);
  expect((await read(page, 'motor.speed')) / RPM).toBeCloseTo(2750, 6);
  expect(await read(page, 'arm.angles.5')).toBe(0);
});

test('arrows and frames are drawn on the lite model', async () => {
  const page = await visit('motor/?lite=1', { webgl: 'counted', ...PAUSED });
  const isInked = () =>
    expect.poll(() =>
      page
        .locator('.sheet')
        .evaluate((canvas) =>
          canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        ),
    );
  await skip(page, 3);
  await page.keyboard.press('.');
  await isInked().toBe(true);
  await page.keyboard.press('a');
  await isInked().toBe(false);
  await page.keyboard.press('f');
  await isInked().toBe(true);
});
