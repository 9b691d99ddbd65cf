import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { builtIn, GearContact, Machine } from 'wheelwork';
import { version } from '../../package.json';
import { packLink, unpackLink } from '../shell/link';

const document = { ...builtIn('jack'), name: 'Hérisson 🦔 <b>' };
const linkOf = (content) => `#run=1.${gzipSync(JSON.stringify(content)).toString('base64url')}`;

test('a link is gzipped JSON in base64url, and gives back what was packed', async () => {
  const recording = { document, time: 0.1 + 0.2, hash: 'c0ffee' };
  const link = await packLink(recording);
  expect(link).toMatch(/^#run=1\.[\w-]+$/);
  expect(JSON.parse(gunzipSync(Buffer.from(link.slice(7), 'base64url')))).toEqual({ version, ...recording });
  expect(await unpackLink(link)).toEqual(recording);
  const mailed = `${link.slice(1, 70)}%0D%0A${link.slice(70, 140)}\n ${link.slice(140)}).`;
  expect(await unpackLink(mailed)).toEqual(recording);
});

test('a link that is cut off anywhere, or has one wrong character, is called damaged', async () => {
  const link = await packLink({ document, time: 1 });
  for (let length = 0; length < link.length; length += 7) {
    await expect(unpackLink(link.slice(0, length))).rejects.toThrow('cut off or damaged');
  }
  const wrong = `${link.slice(0, 99)}${link[99] === 'A' ? 'B' : 'A'}${link.slice(100)}`;
  await expect(unpackLink(wrong)).rejects.toThrow('cut off or damaged');
  for (const content of [null, { version, time: 1 }, { version, document, time: -1 }, { document, time: 1 }]) {
    await expect(unpackLink(linkOf(content))).rejects.toThrow('cut off or damaged');
  }
});

test('another release’s link opens with a note, and a newer format says so', async () => {
  const opened = await unpackLink(linkOf({ version: '0.0.1', document, time: 2, unknown: true }));
  expect(opened).toMatchObject({ document, time: 2, note: expect.stringMatching(/0\.0\.1.*results may differ/) });
  await expect(unpackLink('#run=2.anything')).rejects.toThrow('format 2, from a newer Wheelwork');
});

test('the stored link of 0.2.0 keeps its command to a parameter, and its new kinds', async () => {
  const stored = readFileSync(new URL('../../native_tests/stored/0.2.0/workbench.link', import.meta.url), 'utf8');
  const { document, time } = await unpackLink(stored);
  const machine = new Machine(document);
  machine.advanceTo(time);
  const { sled, disc, fan } = machine.state().elements;
  // 10 N push 5 kg for 0.25 s, and then the sled coasts.
  expect(sled.position).toBeCloseTo(0.0625 + 0.5 * 1.75, 8);
  expect(disc.velocity[0]).toBeCloseTo(2, 8);
  expect(fan.speed).toBeCloseTo(2, 8);
});

test('a link is refused as soon as it unpacks to more than 8 MiB', async () => {
  const about = 'x'.repeat(8 * 2 ** 20 - 2000);
  expect((await unpackLink(await packLink({ document: { ...document, about }, time: 0 }))).time).toBe(0);
  const tooMuch = { version, document: { ...document, about: about + about }, time: 0 };
  // With its end missing, a reader that went on to the end would call it damaged.
  await expect(unpackLink(linkOf(tooMuch).slice(0, -50))).rejects.toThrow('more than 8 MiB');
  await expect(packLink(tooMuch)).rejects.toThrow('too large for a link, which holds 8 MiB');
  const noise = randomBytes(800_000).toString('base64');
  await expect(packLink({ document: { ...document, about: noise }, time: 0 })).rejects.toThrow('1,000,000 characters');
});

test('a gear pair’s table is left out, and the bits stay the same', async () => {
  const gears = builtIn('gears');
  gears.elements.pair.grid = { angle: { count: 12 }, twist: { count: 2 }, tilt: { count: 2 } };
  gears.elements.pair.table = new GearContact(gears).table();
  const opened = await unpackLink(await packLink({ document: gears, time: 0.01 }));
  expect(opened.document.elements.pair).not.toHaveProperty('table');
  const [withTable, without] = [gears, opened.document].map((source) => {
    const machine = new Machine(source);
    machine.advanceTo(0.01);
    return machine.state().hash;
  });
  expect(without).toBe(withTable);
});
