import { expect, test } from 'vitest';
import { NESTED } from './diagram-machines.ts';
import { button, PAUSED, textOf, useSite } from './driving.ts';
import { open } from './workbench-driving.ts';

const { site } = useSite();

test('the diagram selects by key and pointer, zooms, blurs what is fast, and draws part of a large machine', async () => {
  const page = await site().open({ ...PAUSED, viewport: { width: 1100, height: 700 } });
  await page.goto(`${site().root}workbench/?example=eight-gears`);
  const diagram = page.getByRole('listbox', { name: /^Diagram/ });
  const selected = () => expect.poll(() => diagram.locator('[aria-selected=true] .name').allTextContents());
  const widthOfMotor = async () => (await diagram.locator('.picture[data-name=motor]').boundingBox()).width;

  for (const key of ['ArrowRight', 'Enter']) await diagram.press(key);
  await selected().toEqual(['axle_1']);
  await diagram.locator('.picture[data-name=load]').click();
  await selected().toEqual(['load']);
  await diagram.press('Escape');
  await selected().toEqual([]);

  const whole = await widthOfMotor();
  await diagram.press('+');
  await expect.poll(widthOfMotor).toBeGreaterThan(1.4 * whole);
  await button(page, 'Show all').click();
  await expect.poll(widthOfMotor).toBeCloseTo(whole, 0);

  const elements = { s0: { kind: 'shaft', inertia: 1 }, motor: { kind: 'drive', on: 's0', speed: '3000 rpm' } };
  for (let index = 1; index < 100; index++) {
    elements[`s${index}`] = { kind: 'shaft', inertia: 1 };
    elements[`m${index}`] = { kind: 'mesh', a: `s${index - 1}`, b: `s${index}`, ratio: 1 };
  }
  const buffer = Buffer.from(JSON.stringify({ format: 1, elements }));
  await page.locator('input[type=file]').setInputFiles({ name: 'long.json', mimeType: 'application/json', buffer });
  await textOf(page, '.live-diagram .foot').toMatch(/Showing 12\d of 200 elements/);
  const blurs = () => expect.poll(() => diagram.locator('.blur').count());
  await button(page, /^Play$/).click();
  await blurs().toBeGreaterThan(0);
  await button(page, /^Pause$/).click();
  await blurs().toBe(0);
  expect(site().complaints).toEqual([]);
});

test('on a phone, an assembly opens and closes by touch and by key, and a block shows what it reads', async () => {
  const page = await site().open({ ...PAUSED, viewport: { width: 360, height: 700 }, hasTouch: true });
  await page.goto(`${site().root}workbench/?example=eight-gears`);
  const diagram = page.getByRole('listbox', { name: /^Diagram/ });
  await diagram.waitFor();
  await open(page, NESTED);
  const option = (name) => diagram.locator(`[role=option][data-name="${name}"]`);
  const count = (locator) => expect.poll(() => locator.count());

  await diagram.locator('.picture[data-name=second]').tap();
  await count(option('second.one')).toBe(1);
  await diagram.press('Enter');
  await count(option('second.one')).toBe(0);
  await diagram.press('Enter');
  await option('second.one').waitFor();
  await diagram.press('ArrowRight');
  await count(diagram.locator('.cursor[data-name^="second."]')).toBe(1);
  await option('second.one').dblclick();
  await count(option('second.one.out')).toBe(1);
  await option('second').first().tap();
  await count(diagram.locator('[data-name^="second."]')).toBe(0);

  await option('rotor').tap();
  await count(diagram.locator('.sensed')).toBe(1);
  expect(site().complaints).toEqual([]);
});
