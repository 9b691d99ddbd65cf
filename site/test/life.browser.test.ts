import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { eventually, noticeOn, PAUSED, read, skip, textOf, useSite } from './driving.ts';

const { site, visit } = useSite();

const LIFE = 'models.gearbox.life';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

/** The page starts paused, and a scene plays it. */
async function openPanel(address: string, webgl: boolean): Promise<Page> {
  const page = await visit(address, { webgl, ...PAUSED, viewport: { width: 900, height: 720 } });
  await press(page, 'Oil, heat and wear');
  return page;
}

/** The amplitude at each frequency, of the quarter second that the page's sound has settled by. */
function renderSpectrum(page: Page, frequencies: number[]): Promise<number[]> {
  return page.evaluate(async (wanted) => {
    const rendered = await window.offline.startRendering();
    const samples = rendered.getChannelData(0).subarray(rendered.length / 2);
    return wanted.map((frequency) => {
      let [real, imaginary] = [0, 0];
      samples.forEach((sample, index) => {
        const windowed = sample * (1 - Math.cos((2 * Math.PI * index) / samples.length));
        real += windowed * Math.cos((2 * Math.PI * frequency * index) / rendered.sampleRate);
        imaginary += windowed * Math.sin((2 * Math.PI * frequency * index) / rendered.sampleRate);
      });
      return (2 * Math.hypot(real, imaginary)) / samples.length;
    });
  }, frequencies);
}

test('the sound, rendered offline, whines at z·n/60 and its harmonics, and can be muted', async () => {
  const page = await site().open({ webgl: false });
  await page.addInitScript(() => {
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 8000, 16000);
        window.offline = this;
      }
      close() {
        window.muted = true;
      }
    };
  });
  await page.goto(`${site().root}gearbox/`);
  await press(page, 'Oil, heat and wear');
  await page.evaluate(() => {
    window.machine.set({ element: 'engine', command: { speed: '2400 rpm' } });
    window.machine.set({ element: 'brake', command: { value: 0.3 } });
    window.machine.step(5);
  });
  expect(await page.evaluate(() => window.offline)).toBeUndefined();
  await page.getByRole('switch', { name: 'Sound' }).click();

  const frequencies = Array.from({ length: 600 }, (_, index) => 4 * (index + 1));
  const spectrum = await renderSpectrum(page, frequencies);
  const peaks = frequencies.filter(
    (_, index) =>
      spectrum[index] > 1e-3 && spectrum[index] > spectrum[index - 1] && spectrum[index] > spectrum[index + 1],
  );
  const [first, final] = [(15 * 2400) / 60, (17 * 2400 * 15) / 50 / 60];
  // The final drive's third harmonic, 612 Hz, lies beside first gear's 600.
  expect(peaks).toEqual([final, 2 * final, first, 3 * final, 2 * first, 3 * first]);

  await page.keyboard.press('m');
  expect(await page.evaluate(() => window.muted)).toBe(true);
});

test('the scenes do as they say', async () => {
  const page = await openPanel('gearbox/', false);

  await press(page, 'Cold start');
  await skip(page, 4.1);
  await noticeOn(page).toMatch(/^In second after .* Cold oil makes the sleeve’s stroke 1\.5 times as long\.$/);

  await press(page, 'Low oil');
  await skip(page, 30);
  expect(await read(page, `${LIFE}.oil.level`)).toBe(0.25);
  expect(await read(page, `${LIFE}.meshes.5.temperature`)).toBeGreaterThan(100);

  await press(page, 'Grinding');
  await skip(page, 9);
  expect(await read(page, 'models.gearbox.cones.Sleeve_12.temperature')).toBeGreaterThan(110);

  await press(page, 'Idle rattle');
  await eventually(page, `${LIFE}.audio.rattle.rate`).toBeGreaterThan(50);

  await press(page, 'Overload');
  await skip(page, 3.5);
  await noticeOn(page).toMatch(/^Second gear has stripped: 34\d\sN·m, and its teeth carry 342\./);
  await textOf(page, '.wear').toMatch(/Gear 2\s+stripped/);
  expect(await page.getByRole('button', { name: '1/100' }).getAttribute('aria-pressed')).toBe('true');

  await press(page, 'Reset');
  expect(await read(page, `${LIFE}.meshes.2.broken`)).toBe(0);
  expect(await read(page, `${LIFE}.oil.temperature`)).toBeCloseTo(80, 0);
});

test('the life test pits the gear when the sizing sheet says, and can be stopped', async () => {
  const page = await openPanel('gearbox/', false);
  await textOf(page, '.sheet').toContain('not an ISO 6336 rating');
  const expected = await page.evaluate(() => window.machine.report().elements.gearbox.sizing.pairs[1].pitting_life);

  await press(page, 'Life test');
  await press(page, 'Stop the test');
  expect(await read(page, 'brake.value')).toBe(0);

  await press(page, 'Life test');
  await noticeOn(page).toContain('First gear has pitted');
  const [, hours] = /first gear pitted at (\d+)/.exec(await page.locator('.scene-about').innerText()) ?? [];
  expect(Math.abs(Number(hours) - expected / 3600)).toBeLessThan(1);
  expect(await read(page, `${LIFE}.meshes.1.pitted`)).toBe(1);
  expect(await read(page, `${LIFE}.fatigueSpeedup`)).toBe(1);
});

test('the oil level and the heat view each change the picture, and change it back', async () => {
  const page = await openPanel('gearbox/?lite=1', true);
  const picture = () => page.locator('.stage canvas').screenshot();
  const level = page.getByRole('slider', { name: 'Oil level' });
  const first = await picture();
  const isAsAtFirst = () => expect.poll(async () => first.equals(await picture()));

  await level.fill('0.4');
  expect(await read(page, `${LIFE}.oil.level`)).toBe(0.4);
  await isAsAtFirst().toBe(false);
  await level.fill('1');
  await isAsAtFirst().toBe(true);
  await page.keyboard.press('h');
  await isAsAtFirst().toBe(false);
  await page.keyboard.press('h');
  await isAsAtFirst().toBe(true);
});
