import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { builtIn, Machine } from 'wheelwork';
import { packLink, unpackLink } from '../shell/link';
import { focusStage, nextFrame } from './browser.ts';
import {
  button,
  download,
  enter,
  expectStill,
  PAUSED,
  read,
  skip,
  slider,
  textOf,
  timeOf,
  useSite,
} from './driving.ts';

const { site, visit } = useSite();

const ROOT = resolve(import.meta.dirname, '../..');
const STILL = { webgl: false, ...PAUSED };

const storedLink = (name: string) => readFileSync(join(ROOT, `native_tests/stored/links/${name}.link`), 'utf8').trim();
const barOn = (page: Page) => textOf(page, '.replay-bar');
const hashOn = (page: Page) => page.evaluate(() => window.machine.state().hash);
const paste = (page: Page, fragment: string) => page.evaluate((hash) => location.assign(hash), fragment);

async function keys(page: Page, ...names: string[]): Promise<void> {
  await focusStage(page);
  for (const name of names) {
    await page.keyboard.press(name);
    await skip(page, 0.13);
  }
}

async function linkOn(page: Page): Promise<string> {
  await button(page, 'Share').click();
  return page.getByRole('textbox', { name: 'Link' }).inputValue();
}

/** Where each control of the machine stands, by its name. */
const controlsOn = (page: Page) =>
  page.locator('.controls, .charts').evaluateAll((panels) => {
    const controls = panels.flatMap((panel) => [...panel.querySelectorAll('input, [aria-pressed], [role=switch]')]);
    const nameOf = (control) => control.ariaLabel ?? (control.labels[0] ?? control.firstChild).textContent;
    const placeOf = (control) => control.ariaValueText ?? control.ariaChecked ?? control.ariaPressed ?? control.value;
    return Object.fromEntries(controls.map((control) => [nameOf(control), placeOf(control).replace(/\s/g, ' ')]));
  });

/** What the sender does on each page, and some of what the controls must then show. stored/links holds these runs. */
const RUNS = {
  gearbox: {
    async act(page: Page) {
      await enter(page, 'Teeth of the driven gear of third', 37);
      await keys(page, 'ArrowUp', 'a');
      await button(page, 'Clutch').press('Enter');
      await keys(page, 'ArrowUp', '3', 'e');
      await slider(page, 'Throttle').fill('0.4');
    },
    shows: {
      'Teeth of the driven gear of third': '37',
      '3, third': 'true',
      Clutch: 'true',
      Throttle: '40 %',
      Cornering: 'Left, 12 m',
    },
  },
  clock: {
    async act(page: Page) {
      await button(page, '3D-printed').click();
      await slider(page, 'Weight').fill('4');
      await keys(page, 'e', 'g', 'w', 'h');
    },
    shows: { '3D-printed': 'true', Recoil: 'true', Weight: '4.0 kg', 'Stop ': 'true' },
  },
  jack: {
    async act(page: Page) {
      await keys(page, 'ArrowLeft', 'b');
      await slider(page, 'Friction').fill('0.25');
      await keys(page, 'Space', 'l', 'i');
      await slider(page, 'Rocking torque').fill('8000');
    },
    shows: { Friction: '0.25', 'Rocking torque': '8 kN·m', 'Brake the box': 'true', 'Lift the box alone': 'true' },
  },
  motor: {
    act: (page: Page) => keys(page, 'ArrowUp', 'b', 'Space', 'ArrowUp', 'l'),
    shows: { 'Set speed': '3500 rpm', Bar: 'true', 'Swing the arm': 'true', 'Limp wrist': 'true' },
  },
  gears: {
    async act(page: Page) {
      await enter(page, 'Width, mm', 20);
      await slider(page, 'Twist').fill('30');
      await skip(page, 0.1);
      await slider(page, 'Torque on gear 1').fill('0.5');
      await keys(page, '.');
    },
    shows: { 'Width, mm': '20', Twist: '0.50 mrad', 'Torque on gear 1': '105 N·m', 'Speed of gear 1': '5.0 rpm' },
  },
};

test.for(Object.keys(RUNS))('a link from /%s/ replays to the same bits, and so does the stored one', async (name) => {
  const { act, shows } = RUNS[name];
  const options = { ...STILL, workers: false };
  const sender = await visit(`${name}/?lite=1`, options);
  await act(sender);
  // The page shows a skip in time only at its next refresh.
  await expectStill(sender);
  await nextFrame(sender);
  const [hash, controls, link] = [await hashOn(sender), await controlsOn(sender), await linkOn(sender)];
  expect(controls).toMatchObject(shows);
  expect(link.startsWith(`${site().root}${name}/#run=`)).toBe(true);
  await sender.close();

  const page = await visit(link.slice(site().root.length), { ...options, pace: 4 });
  await barOn(page).toContain('Replaying');
  expect(await timeOf(page)).toBe(0);
  await button(page, 'Play').click();
  await barOn(page).toContain('the same to the last bit');
  expect(await hashOn(page)).toBe(hash);
  expect(await controlsOn(page)).toEqual(controls);

  // No control of any page sets gravity. The clock's page takes any clock, so it gets a machine that is none.
  const { document, time } = await unpackLink(new URL(link).hash);
  const foreign = name === 'clock' ? builtIn('jack') : { ...document, gravity: 1.62 };
  await paste(page, await packLink({ document: foreign, time }));
  await barOn(page).toContain('cannot show');
  expect(await hashOn(page)).toBe(hash);

  await paste(page, storedLink(name));
  await barOn(page).toContain('Replaying');
  await button(page, 'Play').click();
  await barOn(page).toContain('The shared run ends here');
  expect(await controlsOn(page)).toMatchObject(shows);
});

test.for(Object.keys(RUNS))('/%s/, opened running, gives the commands of time 0 at time 0', async (name) => {
  const { document, time } = await unpackLink(storedLink(name));
  document.script[0].at = 0;
  const scripted = new Machine(document);
  scripted.advanceTo(time);
  const link = await packLink({ document, time, hash: scripted.state().hash });
  scripted.dispose();

  const page = await visit(`${name}/?lite=1`, { webgl: false, workers: false, pace: 4 });
  await page.waitForFunction(() => window.machine.time > 0);
  await paste(page, link);
  await barOn(page).toContain('the same to the last bit');
  const first = await page.evaluateHandle(() => window.machine);
  await button(page, 'Watch again').click();
  await page.waitForFunction((old) => window.machine !== old && window.machine.time > 0, first);
  await barOn(page).toContain('ends here');
  expect(await page.evaluate(() => window.machine.document().script)).toEqual(document.script);
});

test('the front page shares its recorded run, which the command line and a visitor take up', async () => {
  const sender = await visit('', { webgl: false, pace: 20, permissions: ['clipboard-read', 'clipboard-write'] });
  await sender.waitForFunction(() => window.machine.time > 1.6);
  const link = await linkOn(sender);
  await button(sender, 'Copy: Link').click();
  await expect.poll(() => sender.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect((await new AxeBuilder({ page: sender }).include('dialog').analyze()).violations).toEqual([]);
  const hash = await sender.locator('dialog code').innerText();
  const [program, ...words] = (await sender.getByRole('textbox', { name: 'Command' }).inputValue()).split(' ');
  const file = await download(sender, 'Save the recording');
  const inWorkbench = await sender.getByRole('link', { name: 'Open in the workbench' }).getAttribute('href');
  expect(inWorkbench).toBe(link.replace('#', 'workbench/#'));
  await sender.close();

  const cwd = mkdtempSync(join(tmpdir(), 'wheelwork-share-'));
  writeFileSync(join(cwd, file.name), file.bytes);
  const printed = execFileSync(join(ROOT, 'build/bin', program), words, { cwd, encoding: 'utf8' });
  rmSync(cwd, { recursive: true });
  expect(JSON.parse(printed).hash).toBe(hash);

  const page = await visit(new URL(link).hash, STILL);
  await button(page, 'Skip to the end').click();
  await barOn(page).toContain('the same to the last bit');
  expect(await hashOn(page)).toBe(hash);

  // Taken over before the recorded shift, it never makes it.
  await button(page, 'Watch again').click();
  await slider(page, 'Brake').fill('0.1');
  await barOn(page).toContain('You have the controls');
  await button(page, 'Play').click();
  await page.waitForFunction(() => window.machine.time > 0.6);
  expect(await read(page, 'models.gearbox.gear')).toBe(1);
  expect(await page.evaluate(() => window.machine.document().script.map(({ element }) => element))).toEqual(['brake']);
});

test('a long run opens at its end, by snapshot or in a worker that can be stopped, and bad links say why', async () => {
  const sender = await visit('clock/', STILL);
  await button(sender, '1 hour').click();
  await textOf(sender, '.notice').toMatch(/^Ran /);
  const [hash, fragment] = [await hashOn(sender), new URL(await linkOn(sender)).hash];
  await sender.close();

  const page = await visit(`clock/${fragment}`, { ...STILL, workers: false });
  await barOn(page).toContain('the same to the last bit');
  expect([await timeOf(page), await hashOn(page)]).toEqual([3600, hash]);
  await paste(page, storedLink('clock-after-two-hours'));
  await expect.poll(() => timeOf(page)).toBe(7200);
  // The centre wheel carries the minute hand.
  expect(Math.abs(await read(page, 'centre.angle')) / (2 * Math.PI)).toBeCloseTo(2, 2);
  await page.close();

  const { document } = await unpackLink(fragment);
  const other = await visit(`clock/${await packLink({ document, time: 100, hash })}`, STILL);
  await barOn(other).toContain('not in quite the state');
  expect(await timeOf(other)).toBe(100);
  await paste(other, await packLink({ document, time: 1e8, snapshot: 'damaged' }));
  await button(other, 'Stop skipping').click();
  await barOn(other).toContain('Replaying');

  await paste(other, fragment.slice(0, 300));
  await barOn(other).toContain('cut off or damaged');
  const foreign = await packLink({ document: builtIn('jack'), time: 1 });
  await paste(other, foreign);
  const offer = other.getByRole('link', { name: 'Open it in the workbench' });
  expect(await offer.getAttribute('href')).toBe(`${site().root}workbench/${foreign}`);
});
