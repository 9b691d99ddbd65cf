import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { READY } from './browser.ts';
import { button, download, noticeOn, textOf, useSite } from './driving.ts';
import { DESK, runTo, stateOn } from './workbench-driving.ts';

const { site } = useSite();

const SECOND = '**/wheelwork-second-*.wasm';
const FAILURE = /core did not load: \S+ gave status 503/;

/** Opens a page on a host that fails to send the second module until it is mended. */
async function visitFailingHost(address: string): Promise<{ page: Page; asked: string[]; mend(): Promise<void> }> {
  const page = await site().open({ ...DESK, webgl: 'counted' });
  const asked: string[] = [];
  await page.context().route(SECOND, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ status: 503 });
  });
  await page.goto(site().root + address);
  const mend = async () => {
    await page.context().unroute(SECOND);
    expect(
      site()
        .complaints.splice(0)
        .filter((complaint) => !complaint.includes('503')),
    ).toEqual([]);
  };
  return { page, asked, mend };
}

test.for(['gearbox/?lite=1', 'jack/', 'linkages/', 'workbench/'])('/%s starts without it', async (address) => {
  const { page, asked } = await visitFailingHost(address);
  await page.locator(READY).first().waitFor({ state: 'attached' });
  await expect.poll(() => stateOn(page)).toBeDefined();
  expect(asked).toEqual([]);
});

test('a download that cannot have it says so, and works at the next press', async () => {
  const { page, mend } = await visitFailingHost('gearbox/?lite=1');
  await button(page, 'Lite, GLB').click();
  await textOf(page, '.downloads [role=status]').toMatch(FAILURE);
  await mend();
  expect((await download(page, 'Lite, GLB')).text).toMatch(/^glTF/);
  await textOf(page, '.downloads [role=status]').toBe('');
});

test('a page that draws with it says so in place of its machine', async () => {
  const { page, mend } = await visitFailingHost('motor/');
  await textOf(page, '#machine').toMatch(FAILURE);
  await mend();
  await page.reload();
  await page.locator(READY).first().waitFor({ state: 'attached' });
});

test('the workbench says so of an arm, and runs it when it is built again', async () => {
  const { page, mend } = await visitFailingHost('workbench/?example=arm');
  await noticeOn(page).toMatch(FAILURE);
  await mend();
  await button(page, 'Build again').click();
  await runTo(page, 0.5);
});
