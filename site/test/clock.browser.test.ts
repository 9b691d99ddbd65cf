import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { builtIn, exportModel } from 'wheelwork';
import { packLink } from '../shell/link.ts';
import { plainClock, renamedClock, springClock } from './clock-documents.ts';
import {
  button,
  download,
  enter,
  eventually,
  noticeOn,
  PAUSED,
  read,
  runFor,
  skip,
  textOf,
  timeOf,
  useSite,
} from './driving.ts';

const { site, visit } = useSite();

const settingOf = (page: Page, element: string, setting: string) =>
  page.evaluate(([name, key]) => window.machine.document().elements[name][key], [element, setting]);

test('it ticks aloud only when asked, and measures its axles and its power', async () => {
  const page = await visit('clock/', { webgl: false, workers: false, pace: 4 });
  await page.evaluate(() => {
    window.clicks = 0;
    AudioBufferSourceNode.prototype.start = () => window.clicks++;
  });
  const clicks = () => page.evaluate(() => window.clicks);
  const wheel = () => page.locator('.escape-wheel').getAttribute('transform');
  const [wheelAtFirst, beats] = [await wheel(), await read(page, 'escapement.beats')];
  await eventually(page, 'escapement.beats').toBeGreaterThan(beats);
  expect(await clicks()).toBe(0);
  await page.getByRole('switch', { name: 'Sound' }).click();
  await expect.poll(clicks).toBeGreaterThan(0);
  expect(await wheel()).not.toBe(wheelAtFirst);

  await textOf(page, '.train').toMatch(/Barrel\s+1[12]\.\d\sh\s+72\d\smN·m.*Escape\s+(59|60)\.\d\ss/s);
  await textOf(page, '.power').toMatch(/From the weight\s+10\d\.\d\sµW.*Air on the pendulum\s+[12]\d\.\d\sµW/s);
  await textOf(page, '.energy').toMatch(/Stored\s+72\.\d\sJ/);
});

test('it is stopped, pushed, run ahead until told to stop, and wound', async () => {
  const page = await visit('clock/', { webgl: false });
  await button(page, 'Stop').click();
  await noticeOn(page).toMatch(/^A finger drags.*±2\.00°/);
  await skip(page, 15);
  expect(await read(page, 'escapement.running')).toBe(0);
  expect(Math.abs(await read(page, 'pendulum.angle'))).toBeLessThan(0.02);
  await page.keyboard.press('g');
  await skip(page, 15);
  expect(await read(page, 'escapement.running')).toBe(1);

  await button(page, '10 days').click();
  await expect.poll(() => timeOf(page)).toBeGreaterThan(200);
  await button(page, 'Stop here').click();
  await noticeOn(page).toMatch(/^Ran \d/);
  const stoppedAt = await timeOf(page);
  await runFor(page, 0.5);
  expect((await timeOf(page)) - stoppedAt).toBeLessThan(10);
  expect(await read(page, 'weight.fallen')).toBeGreaterThan(3e-4);
  await button(page, 'Wind').click();
  expect(await read(page, 'weight.fallen')).toBeLessThan(2e-5);
});

test('the verdict follows the design and brings it to time, and a bad design is refused', async () => {
  const page = await visit('clock/', { webgl: false, ...PAUSED });
  await button(page, 'Recoil').click();
  await page.getByRole('slider', { name: 'Pendulum’s length' }).fill('1.01');
  expect(await settingOf(page, 'escapement', 'type')).toBe('recoil');
  await textOf(page, '.verdict').toMatch(/It goes.*Rate\s+−[5-7]\d\d\.\d s a day.*8\.\d\sdays/s);
  await button(page, 'Bring it to time').click();
  await textOf(page, '.verdict').toMatch(/It goes.*Rate\s+[+−]?0\.\d s a day/s);

  await enter(page, 'Drop in degrees', '9');
  await textOf(page, '.train .remark').toContain('Drop: 9°');
  expect(await page.getByLabel('Drop in degrees').inputValue()).toBe('2');
  await enter(page, 'Third pinion’s leaves', '3');
  await textOf(page, '.train .remark').toContain('from 6 to 200');
  await enter(page, 'Escape wheel’s teeth', '36');
  expect(await settingOf(page, 'escapement', 'span')).toBe(9.5);
});

test('the picture follows the view and the preset', async () => {
  const page = await visit('clock/?lite=1', { webgl: 'counted', workers: false, ...PAUSED });
  const placeOf = (label: string) => page.locator('.labels > *', { hasText: label }).getAttribute('style');
  const inBrass = await placeOf('Barrel');
  await button(page, '3D-printed').click();
  expect(await settingOf(page, 'barrel_mesh', 'teeth')).toEqual([72, 12]);
  await expect.poll(() => placeOf('Barrel')).not.toBe(inBrass);
  await button(page, 'Whole').click();
  await textOf(page, '.labels').toContain('Bob');
});

const openFile = (page: Page, name: string, content: unknown) =>
  page.getByLabel('A clock’s file').setInputFiles({
    name,
    mimeType: 'application/json',
    buffer: Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)),
  });

test('a file opens any clock with what applies to it, and any other file says why not', async () => {
  const page = await visit('clock/?lite=1', { webgl: 'counted', ...PAUSED });
  await openFile(page, 'mantel.json', springClock());
  await textOf(page, '.labels').toContain('Crown');
  await textOf(page, '.readouts').toMatch(/Turns left\s+6\.000/);
  expect(await button(page, 'Wind').count()).toBe(0);
  await textOf(page, '.verdict').toMatch(/It goes/);
  await button(page, 'Stop').click();
  await skip(page, 15);
  expect(await read(page, 'pallets.running')).toBe(0);

  await openFile(page, 'renamed.json', renamedClock());
  await textOf(page, '.verdict').toMatch(/It goes.*8\.0\sdays/s);
  await skip(page, 60);
  await button(page, 'Wind').click();
  expect(await read(page, 'part_0.fallen')).toBe(0);
  await textOf(page, '.readouts').toMatch(/Hands say\s+12:0(0:59|1:00)/);

  await openFile(page, '<b>.json', '{ "format": ');
  await textOf(page, '.open-file').toContain('“<b>.json” was not opened.');
  await openFile(page, 'jack.json', builtIn('jack'));
  await textOf(page, '.open-file').toContain('It has no escapement, so it is not a clock.');
  expect(await page.locator('.open-file a').getAttribute('href')).toContain(`${site().root}workbench/#run=`);
  await page.reload();
  await textOf(page, '.train').toContain('Part 1');
  await button(page, 'My earlier design').click();
  await textOf(page, '.train').toContain('Drum');
});

test('a clock comes from the workbench in the state that it had there, and a link to no clock says why', async () => {
  const link = await packLink({ document: plainClock(), time: 0.5 });
  const page = await visit(`workbench/${link}`, { webgl: false, ...PAUSED });
  await button(page, 'Share').click();
  await page.getByRole('link', { name: 'Open as a clock' }).click();
  await textOf(page, '.train').toContain('Axle 5');
  await button(page, /Skip to the end|Watch again/).click();
  await textOf(page, '.replay-bar').toContain('the same to the last bit');
  await button(page, 'Stop').click();
  await noticeOn(page).toMatch(/^A finger drags/);

  await page.goto(`${site().root}clock/${await packLink({ document: builtIn('jack'), time: 0 })}`);
  await textOf(page, '.replay-bar').toContain('It has no escapement');
});

test('a wheel is added and removed, and a suggestion used, each with what it changed and a way back', async () => {
  const page = await visit('clock/', { webgl: false, ...PAUSED });
  const rows = () => page.locator('.train tbody tr').count();
  await button(page, 'Add a wheel').dblclick();
  await textOf(page, '.train .outcome').toMatch(/weight went from 5\.9\skg to 6\.56\skg/);
  expect(await rows()).toBe(5);
  await page.getByLabel('Wheel to remove').selectOption('third');
  await button(page, 'Remove Third').press('Enter');
  await textOf(page, '.train .outcome').toContain('The escape wheel’s teeth went from 30 to');
  await button(page, 'Undo').click();
  expect([await rows(), await settingOf(page, 'third_mesh', 'teeth')]).toEqual([5, [56, 7]]);

  await enter(page, 'Beat (s)', '9');
  await textOf(page, '.suggestions').toMatch(/Beat: it must be from 0\.25 to 2\ss/);
  await enter(page, 'Beat (s)', '0,75');
  await enter(page, 'Runs for', '30');
  await button(page, /^Use /).first().click();
  await textOf(page, '.verdict').toMatch(/It goes.*Rate\s+[+−]?\d?\d\.\d s a day.*30\.\d\sdays/s);
  await textOf(page, '.suggestions li >> nth=0').toContain('In use');
});

test('its files have the allowances, which outlast a reload, and the skeleton clock downloads as drawn', async () => {
  const page = await visit('clock/', { webgl: false, ...PAUSED });
  const drawn = await download(page, 'Save the skeleton clock');
  expect(drawn.bytes.equals(exportModel('clock'))).toBe(true);
  await enter(page, 'Kerf', '0,2');
  await page.reload();
  await page.getByLabel('Part to download').selectOption('escape/escape_wheel');
  const document = { ...builtIn('clock'), make: { kerf: '0.2 mm' } };
  const { bytes } = await download(page, 'DXF');
  expect(bytes.equals(exportModel(document, { format: 'dxf', part: 'escape/escape_wheel' }))).toBe(true);
});
