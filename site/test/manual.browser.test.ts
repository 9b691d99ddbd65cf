import { AxeBuilder } from '@axe-core/playwright';
import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import type { VisitOptions } from './browser.ts';
import { button, PAUSED, read, textOf, useSite } from './driving.ts';

const { site, visit } = useSite();

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

async function openManual(address: string, options: VisitOptions = {}): Promise<Page> {
  const page = await site().open({ webgl: false, ...PAUSED, ...options });
  await page.goto(`${site().root}manual/${address}`);
  return page;
}

/** The value at a time in an example's machine, or nothing while it has none. */
const valueIn = (example: Locator, time: number, path: string) =>
  expect.poll(() =>
    example.locator('wheelwork-machine').evaluate(
      ({ machine }, [until, watched]) => {
        machine?.advanceTo(until);
        return machine?.watch([watched])()[0];
      },
      [time, path],
    ),
  );

test('on a phone the menu opens by thumb and by key, keeps its keys from the machine, and leads on', async () => {
  const page = await visit('gearbox/', { webgl: false, ...PAUSED, ...PHONE });
  const menu = page.locator('.site-menu summary');
  const help = page.getByRole('link', { name: 'Help for this page' });
  await menu.press('Enter');
  await page.keyboard.press('b');
  expect(await page.evaluate(() => window.machine.document().script ?? [])).toEqual([]);
  expect(await help.isVisible()).toBe(true);
  await page.keyboard.press('Escape');
  expect(await help.isVisible()).toBe(false);
  await menu.tap();
  await page.getByRole('heading', { level: 1 }).tap();
  expect(await help.isVisible()).toBe(false);
  await menu.tap();
  await help.tap();
  await page.waitForURL(`${site().root}manual/gearbox/`);
});

test('search finds a word and leads to its section, and a page with no example loads no core', async () => {
  const page = await openManual('');
  const field = page.getByRole('searchbox');
  await field.fill('zzyzzq');
  await textOf(page, '.search-results').toContain('No matches');
  await field.fill('cardan');
  await page.locator('.search-results a[href$="/reference/#cardan"]').waitFor();
  const loaded = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(loaded.filter((name) => name.endsWith('.wasm'))).toEqual([]);
  await field.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.waitForURL(/\/some\/folder\/manual\/[\w-]+\/#.*cardan/);
  await textOf(page, ':target').toMatch(/cardan/i);
  expect(await page.locator(':target:focus').count()).toBe(0);
});

test('an example runs, takes an edit, tells of a mistake, keeps the edit, and opens in the workbench', async () => {
  const page = await openManual('tutorial/');
  const example = page.locator('.live-document').first();
  await example.scrollIntoViewIfNeeded();
  await valueIn(example, 5, 'wheel.speed').toBeCloseTo(10, 9);
  const original = await example.locator('pre').innerText();
  await example.getByRole('button', { name: 'Edit' }).click();
  await example.getByRole('textbox').fill(original.replace('1 N*m', '2 kg'));
  await example.getByText(/motor\.torque/).waitFor();
  await example.getByRole('textbox').fill(original.replace('1 N*m', '3 N*m'));
  await valueIn(example, 5, 'wheel.speed').toBeCloseTo(30, 9);

  await page.reload();
  await example.getByRole('link', { name: 'Open in the workbench' }).click();
  await page.waitForFunction(() => window.machine?.watch);
  expect(await read(page, 'motor.torque')).toBe(3);
  await page.goBack();
  await example.getByRole('button', { name: 'Restore' }).click();
  await valueIn(example, 5, 'wheel.speed').toBeCloseTo(10, 9);
});

test('a program prints what its comments say', async () => {
  const page = await openManual('tutorial/#where-next');
  await button(page, /^Run$/).dblclick();
  await textOf(page, '.live-program output').toBe(`${(4 * (1 - Math.exp(-1))).toFixed(6)}\n`.repeat(2));
});

test('the front page starts its example only when that comes near, and its linkage runs straight', async () => {
  const page = await visit('', { webgl: false, ...PAUSED, viewport: { width: 1440, height: 1000 } });
  expect(await page.evaluate(() => customElements.get('wheelwork-machine'))).toBeUndefined();
  const example = page.locator('.live-document');
  await example.scrollIntoViewIfNeeded();
  // A quarter of a turn on, Hoecken's tip has gone two cranks along its line, at the same height.
  await valueIn(example, 0.5, 'arm.points.tip.position.0').toBeCloseTo(0, 6);
  await valueIn(example, 0.5, 'arm.points.tip.position.1').toBeCloseTo(0.4, 6);
});

test('a page with equations, tables and an example fits a phone, and axe finds nothing serious', async () => {
  const page = await openManual('tutorial/#2-friction', PHONE);
  await page.locator('wheelwork-machine .plot').first().waitFor();
  expect(await page.locator('.equation math mfrac').count()).toBeGreaterThan(0);
  expect(await page.evaluate(() => document.fonts.load('1em KaTeX_Main').then(({ length }) => length))).toBe(1);
  for (const [colorScheme, width] of [
    ['light', 360],
    ['dark', 1280],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 640 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
  }
  await page.setViewportSize(PHONE.viewport);
  await page.goto(`${site().root}manual/validation/`);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('on a phone a wide equation shows that it scrolls, and no line starts with an equation’s punctuation', async () => {
  const page = await openManual('solver/#equations-of-motion', PHONE);
  const equation = page.locator('#equations-of-motion ~ .equation').first();
  expect(await equation.evaluate((box) => getComputedStyle(box).backgroundAttachment)).toContain('local');
  const drops = await page.locator('.punctuated').evaluateAll((all) =>
    [300, 310, 320, 330].flatMap((width) => {
      document.querySelector('article').style.width = `${width}px`;
      return all.map((box) => {
        const marks = new Range();
        marks.selectNode(box.lastChild);
        return (
          marks.getBoundingClientRect().top - box.querySelector('.katex-html').lastChild.getBoundingClientRect().bottom
        );
      });
    }),
  );
  expect(drops.length).toBeGreaterThan(0);
  expect(Math.max(...drops)).toBeLessThan(-5);
});
