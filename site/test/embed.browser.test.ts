import { expect, test } from 'vitest';
import { packLink } from '../shell/link';
import { button, PAUSED, slider, textOf, useSite } from './driving.ts';
import { openLesson, readElement, WHEEL } from './element-driving.ts';

const { site, visit } = useSite();

async function embed(address, options?) {
  const page = await site().open({ webgl: false, viewport: { width: 600, height: 400 }, ...options });
  await page.goto(`${site().root}embed/${address}`);
  return page;
}

/** What has a scroll bar, or lies outside the window. */
const misfits = (page) =>
  page.locator('html, .shown, .machine-picture, .transport, .transport > *, .slider, .chart').evaluateAll((all) =>
    all
      .filter((part) => {
        const { right, bottom } = part.getBoundingClientRect();
        const scrolls = part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight;
        return (scrolls && part.matches('html, .shown, .transport')) || right > innerWidth || bottom > innerHeight;
      })
      .map((part) => part.className || part.localName),
  );

test('/embed/ takes attributes from its query, and fits 600×400 and a phone', async () => {
  const page = await embed(
    '?example=atwood&sliders=left_mass,right_mass,radius&plot=left.position,left.speed&autoplay',
  );
  await expect.poll(() => readElement(page, 'time')).toBeGreaterThan(0);
  expect(await page.locator('label').allTextContents()).toEqual(['Left', 'Right', 'radius']);
  for (const width of [600, 360]) {
    await page.setViewportSize({ width, height: 400 });
    await expect.poll(() => misfits(page)).toEqual([]);
    expect((await page.locator('.machine-picture').boundingBox()).height).toBeGreaterThan(130);
  }
});

test('/embed/ loads the second module for an arm, and shows its model', async () => {
  const page = await embed('?example=arm&lite', { webgl: 'counted' });
  await page.waitForFunction(() => window.gl.frames.length > 0);
  expect(await misfits(page)).toEqual([]);
});

test('/embed/ says what is wrong with its address, and fetches nothing from another site', async () => {
  const page = await embed('');
  await textOf(page, '[role=alert]').toContain('names no machine');
  await page.goto(`${site().root}embed/#run=1.cut`);
  await textOf(page, '[role=alert]').toContain('cut off or damaged');
  // The same server under another name is another origin.
  await page.goto(`${site().root}embed/?src=${site().root.replace('127.0.0.1', 'localhost')}car.json`);
  await textOf(page, '[role=alert]').toContain('is on another site');
});

test("Share's tag and frame show the run in a plain page, whatever the machine is called", async () => {
  const name = '</script><!--<script>"><img src=x>&amp;';
  const view = { plots: ['wheel.speed'], speed: 5 };
  const sender = await visit(`workbench/${await packLink({ document: { ...WHEEL, name }, time: 0, view })}`, {
    webgl: false,
    ...PAUSED,
  });
  await slider(sender, 'Push').fill('10');
  await expect.poll(() => button(sender, 'Start with these values').isEnabled()).toBe(true);
  await button(sender, 'Share').click();
  const offered = (label) => sender.getByRole('textbox', { name: label }).inputValue();
  const page = await openLesson(site(), (await offered('Tag')) + (await offered('Frame')), {
    viewport: { width: 720, height: 1000 },
  });
  expect(await page.locator('iframe').getAttribute('title')).toBe(name);
  expect(await page.locator('img').count()).toBe(0);
  for (const shown of page.frames()) {
    await expect.poll(() => readElement(shown, 'time')).toBeGreaterThan(0);
    expect(await readElement(shown, 'wheel.acceleration')).toBeCloseTo(5, 9);
    expect(await shown.locator('.machine').getAttribute('aria-label')).toBe(name);
    expect(await shown.locator('.legend .path').textContent()).toBe('wheel.speed');
    expect(await shown.getByRole('combobox', { name: 'Speed', exact: true }).inputValue()).toBe('5');
  }
  expect(await misfits(page.frames()[1])).toEqual([]);
});
