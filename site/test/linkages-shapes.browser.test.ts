import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { focusStage, nextFrame } from './browser.ts';
import { button, enter, noticeOn, PAUSED, read, skip, textOf, useSite } from './driving.ts';
import { elementsOn, fingerOn, linkTo, markedOn, mouseOn, tool } from './linkages-board-driving.ts';
import { FUSION, ILLUSTRATOR, svgOf } from './linkages-drawings.ts';

const { visit } = useSite();

const DESK = { viewport: { width: 1100, height: 760 }, ...PAUSED };
const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true, ...PAUSED };

const shape = (page: Page, name: string) => page.getByRole('group', { name: 'Shapes' }).getByRole('button', { name });

/** An empty board, as a function from shares of the paper's width and height to a place in the window. */
async function emptied(page: Page) {
  await button(page, /^New$/).press('Enter');
  await page.evaluate(() => scrollTo(0, 0));
  const { x, y, width, height } = await page.locator('.paper').boundingBox();
  return (across: number, down: number) => [x + across * width, y + down * height];
}

async function keys(page: Page, sequence: string): Promise<void> {
  for (const key of sequence.split(' ')) await page.keyboard.press(key.replace(/Left|Right|Up|Down/, 'Arrow$&'));
}

test('by finger: a disc is dropped on a floor, its weight shows, and without the contact it falls through', async () => {
  const page = await visit('linkages/', PHONE);
  const [finger, at] = [await fingerOn(page), await emptied(page)];
  await finger.press(tool(page, 'Shape'));
  await finger.tap(at(0.5, 0.45));
  await finger.tap(at(0.5, 0.45));
  await finger.press(shape(page, 'Floor'));
  await finger.drag(at(0.1, 0.8), at(0.9, 0.8));
  expect(Object.keys(await elementsOn(page))).toEqual(['disc', 'floor', 'contact']);

  await page.getByRole('combobox', { name: 'Part' }).selectOption('Disc');
  await enter(page, 'Diameter', 100);
  await enter(page, 'Restitution', 2);
  await noticeOn(page).toBe('Restitution: it must be from 0 to 1.');
  await skip(page, 3);
  await button(page, 'Step').click();
  // Aluminium, 10 mm thick.
  await expect.poll(() => page.locator('.paper .reactions').textContent()).toBe('2.08\u00a0N');

  await page.getByRole('group', { name: 'Touches' }).getByRole('button', { name: 'floor' }).click();
  await skip(page, 3);
  expect(await read(page, 'disc.velocity.1')).toBeCloseTo(-9.81 * 3, 6);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test('by keys: an outline with an arc has its closed form’s mass, after a corner taken back and a reload', async () => {
  const page = await visit('linkages/', DESK);
  await emptied(page);
  await focusStage(page);
  await keys(page, '0 0 0 Enter Shift+Down Enter Down Enter Control+z Up Shift+Right Shift+Right Enter Shift+Up Enter');
  await page.reload();
  await noticeOn(page).toContain('The board is empty');
  await focusStage(page);
  await keys(page, '0 0 0 Space Shift+Right Shift+Up Space');
  const radius = 5e-3 * Number(/\d+/.exec(await page.locator('.whereabouts').innerText())[0]);
  const mass = await page.evaluate(() => window.machine.report().elements.shape.mass);
  expect(mass).toBeCloseTo(27 * (2 + Math.PI / 2) * radius ** 2, 9);
});

test('by mouse: a block that is carried into the floor is marked, a corner moves alone, and undo and a reload lose nothing', async () => {
  const page = await visit('linkages/', DESK);
  const [mouse, at] = [mouseOn(page), await emptied(page)];
  await tool(page, 'Shape').click();
  await shape(page, 'Floor').click();
  await mouse.tap(at(0.5, 0.7));
  await shape(page, 'Block').click();
  await mouse.drag(at(0.4, 0.4), at(0.6, 0.6));
  const drawn = await elementsOn(page);
  await tool(page, 'Move').click();
  await mouse.drag(at(0.5, 0.5), at(0.5, 0.63));
  await noticeOn(page).toMatch(/^The shapes floor and block overlap at x/);
  expect(await markedOn(page)).toEqual(['block', 'floor']);
  await button(page, 'Undo').click();
  await mouse.drag(at(0.6, 0.4), at(0.7, 0.3));
  const { outline } = (await elementsOn(page)).block;
  expect(outline.map((corner, index) => corner[0] > drawn.block.outline[index][0])).toEqual([
    false,
    false,
    true,
    false,
    false,
  ]);
  await button(page, 'Undo').click();
  await page.reload();
  await noticeOn(page).toContain('Your changes from last time');
  expect(await elementsOn(page)).toEqual(drawn);
});

test('a double click places one cam and leaves it chosen, and closes an outline without starting another', async () => {
  const page = await visit('linkages/', DESK);
  const at = await emptied(page);
  await tool(page, 'Shape').click();
  await shape(page, 'Outline').click();
  for (const [x, y] of [at(0.1, 0.5), at(0.2, 0.5), at(0.2, 0.7), at(0.1, 0.5)]) await page.mouse.dblclick(x, y);
  await textOf(page, '.tool-hint').not.toContain('It has');
  await shape(page, 'Cam').click();
  const [x, y] = at(0.6, 0.6);
  await page.mouse.dblclick(x, y);
  await enter(page, 'Base radius', 90);
  const { shape: triangle, cam, cam_2 } = await elementsOn(page);
  expect([triangle.outline.length, cam.outline.cam.base_radius, cam_2]).toEqual([4, '90 mm', undefined]);
});

test('a cam shows its pressure angle and its undercut, and refuses a number in the field’s words', async () => {
  const page = await visit('linkages/?example=cam', DESK);
  await page.getByRole('combobox', { name: 'Part' }).selectOption('Cam');
  // Under a flat face the nose's radius is base + h - (h/2)(π/β)², which is base - 15.04 mm.
  await textOf(page, '.findings').toMatch(/angle\s+0.0°\s+Least radius of curvature\s+5.mm\s+Undercut\s+none/);
  await enter(page, 'Rise over', 300);
  await noticeOn(page).toBe('Rise over: its angles add up to 375°, which is more than a turn.');
  await enter(page, 'Base radius', 12);
  await noticeOn(page).toMatch(/^Undercut/);
  await page.getByRole('switch', { name: 'Roller follower' }).click();
  await textOf(page, '.findings').toMatch(/angle\s+[1-9]\d\.\d°/);
});

test('a file is read only when one comes, by drop or by choice, and nothing in it runs', async () => {
  // The policy would stop a script even if the page let it through.
  const page = await visit('linkages/', { ...DESK, bypassCSP: true });
  await emptied(page);
  const readers = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /assets\/(svg|dxf)-[\w-]{8}\.js/.exec(name)?.[1] ?? []),
    );
  expect(await readers()).toEqual([]);
  const drop = async (name: string, text: string) => {
    const dataTransfer = await page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await page.locator('.prose').dispatchEvent('drop', { dataTransfer });
  };
  const scripted =
    '<script>window.ran = 1</script><image href="https://example.invalid/a.png" onerror="window.ran = 1"/>';
  const entities = '<!DOCTYPE svg [<!ENTITY ns_svg "http://www.w3.org/2000/svg">]><svg xmlns="&ns_svg;"';
  await drop('<b>arm.svg', ILLUSTRATOR.replace(/<svg .*?2000\/svg"/, entities).replace('</svg>', `${scripted}</svg>`));
  await noticeOn(page).toMatch(/^“<b>arm.svg” gave 1 shape, 80.mm by 40.mm/);
  expect([await readers(), await page.evaluate(() => window.ran)]).toEqual([['svg'], undefined]);
  await drop('cut.svg', svgOf('<circle r="3"/>').slice(0, -3));
  await noticeOn(page).toBe('“cut.svg” is not added. It is damaged or cut off: its XML breaks on line 1.');

  await page
    .getByLabel('SVG or DXF file')
    .setInputFiles({ name: 'Arm.DXF', mimeType: '', buffer: Buffer.from(FUSION) });
  await noticeOn(page).toMatch(/^“Arm.DXF” gave 1 shape/);
  expect((await elementsOn(page)).contact.between).toEqual(['b_arm', 'Arm']);
});

test('the view goes with the walker, and the workbench draws outlines', async () => {
  const page = await visit('linkages/?example=walker', DESK);
  const axle = async () => (await page.locator('[data-joint="axle"]').boundingBox()).x;
  const before = await axle();
  await skip(page, 6);
  await button(page, 'Step').click();
  await nextFrame(page);
  expect(await read(page, 'frame.position.0')).toBeGreaterThan(2);
  expect(await axle()).toBeCloseTo(before, -1);

  const hoop = { kind: 'body', mass: 1, outline: { shapes: [{ circle: 0.1 }], holes: [{ circle: 0.05 }] } };
  const link = await linkTo({ format: 1, gravity: 0, elements: { hoop } });
  const bench = await visit(link.replace('linkages', 'workbench'), DESK);
  const isSolid = (share: number) =>
    bench
      .locator('[data-name="hoop"] .outline')
      .evaluate((path, x) => path.isPointInFill(new DOMPoint((x * path.getBBox().width) / 2, 0)), share);
  expect([await isSolid(0.45), await isSolid(0.55)]).toEqual([false, true]);
});
