import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { Site, type VisitOptions } from './browser.ts';

/** The page starts paused, and draws only when something changes. */
export const PAUSED = { reducedMotion: 'reduce' } as const;

export const RPM = Math.PI / 30;

/** Starts the site for a test file, and fails any test that leaves a complaint. */
export function useSite() {
  let site: Site;
  beforeAll(async () => {
    site = await Site.start();
  });
  afterEach(async () => {
    await site.closePages();
    expect(site.complaints.splice(0)).toEqual([]);
  });
  afterAll(() => site?.stop());
  return {
    site: () => site,
    visit: (address: string, options?: VisitOptions) => site.visit(address, options),
  };
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });

export const slider = (page: Page, name: string) => page.getByRole('slider', { name });

export async function enter(page: Page, label: string, value: string | number): Promise<void> {
  const field = page.getByRole('spinbutton', { name: label });
  await field.fill(String(value));
  await field.press('Enter');
}

/** The file that a button saves. */
export async function download(page: Page, label: string): Promise<{ name: string; bytes: Buffer; text: string }> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  const bytes = await readFile(await file.path());
  return { name: file.suggestedFilename(), bytes, text: bytes.toString() };
}

export async function middleOfStage(page: Page): Promise<{ x: number; y: number; height: number }> {
  const { x, y, width, height } = await page.locator('.stage').boundingBox();
  return { x: x + width / 2, y: y + height / 2, height };
}

/** A value of the page's machine, as `watch` gives it. */
export const read = (page: Page, path: string) =>
  page.evaluate((watched) => window.machine.watch([watched])()[0], path);

export const timeOf = (page: Page) => page.evaluate(() => window.machine.time);

/** Runs the page's machine without waiting for the wall clock. */
export const skip = (page: Page, seconds: number) => page.evaluate((time) => window.machine.step(time), seconds);

export async function runFor(page: Page, seconds: number): Promise<void> {
  const end = (await timeOf(page)) + seconds;
  await page.waitForFunction((time) => window.machine.time >= time, end, { polling: 20 });
}

/** Expects that the machine stands still while the wall clock goes on. */
export async function expectStill(page: Page): Promise<void> {
  const before = await timeOf(page);
  await page.waitForTimeout(300);
  expect(await timeOf(page)).toBe(before);
}

export const eventually = (page: Page, path: string) => expect.poll(() => read(page, path), { message: path });

export const textOf = (page: Page, selector: string) => expect.poll(() => page.locator(selector).innerText());

export const noticeOn = (page: Page) => textOf(page, '.notice');
