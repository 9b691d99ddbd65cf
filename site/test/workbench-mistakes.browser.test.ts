import { expect, test } from 'vitest';
import { builtIn } from 'wheelwork';
import { EXAMPLES } from '../workbench/gallery/index.ts';
import { button, download, PAUSED, textOf, useSite } from './driving.ts';
import { choose, DESK, expectAt, open, press, runTo, stateOn, titleOn, turnTo, type } from './workbench-driving.ts';

const { site, visit } = useSite();

const PHONE = { ...PAUSED, viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const chosen = (page, name) => expect.poll(() => page.getByRole('combobox', { name, exact: true }).inputValue());
const standing = (page, wanted) => page.locator(`.bench-stage[data-standing=${wanted}]`).waitFor();
const toggle = (page, name) => page.locator('.element-head strong').getByText(name, { exact: true }).click();
const draftsOn = (page) => page.evaluate(() => Object.values(localStorage).map((raw) => JSON.parse(raw)));

/** Moves fingers from one set of points to another. */
async function swipe(page, from, to) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++) {
    const touchPoints = from.map(([x, y], id) => ({
      id,
      x: x + ((to[id][0] - x) * step) / 6,
      y: y + ((to[id][1] - y) * step) / 6,
    }));
    await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a field keeps its unit, a double click removes one thing, and a refused text is not saved as an older one', async () => {
  const page = await visit('workbench/?example=pendulums', DESK);
  const angle = () => expect.poll(async () => ((await stateOn(page))?.elements.wide.angle * 180) / Math.PI);
  await textOf(page, '.energy').toMatch(/Stored\s+9\.96\sJ/);
  await toggle(page, 'wide');
  await type(page, 'angle', '45,5');
  await angle().toBeCloseTo(45.5, 9);
  await type(page, 'angle', '1,234');
  await textOf(page, '.field .remark').toMatch(/^angle: The comma in "1,234 deg" may mark decimals or thousands/);
  await type(page, 'angle', '30 kg');
  await textOf(page, '.field .remark').toContain('wrong dimension');
  await toggle(page, 'wide');
  await toggle(page, 'wide');
  await chosen(page.locator('.editing'), 'Unit of angle').toBe('deg');

  await press(page, 'Save');
  await textOf(page, 'dialog').toContain('The document is refused, so there is no run of it to save');
  for (const name of [/^Recording/, /^Snapshot/]) expect(await button(page, name).isDisabled()).toBe(true);
  expect((await download(page, /^Document/)).text).toContain('30 kg');
  await type(page, 'angle', '30');
  await angle().toBeCloseTo(30, 9);

  await button(page, 'Remove narrow').dblclick();
  expect(await page.locator('.element-head strong').allInnerTexts()).toEqual(['wide']);
  await expect.poll(async () => (await draftsOn(page))[0].text).not.toContain('"narrow"');
  await press(page, 'Drafts');
  await button(page, 'Delete').dblclick();
  expect(await draftsOn(page)).toHaveLength(1);
  await press(page, 'Keep');
  await page.keyboard.press('Escape');

  const second = await page.context().newPage();
  await second.goto(page.url());
  await standing(second, 'running');
  await type(page, 'angle', '20');
  await expect.poll(async () => (await draftsOn(second))[0].text).toContain('20 deg');
  const drafts = await draftsOn(second);
  await runTo(second, 2);
  expect(await draftsOn(second)).toEqual(drafts);
  await runTo(page, 3);
  expect(await draftsOn(page)).toEqual([{ ...drafts[0], view: { ...drafts[0].view, duration: 3 } }]);

  await press(page, 'Drafts');
  await press(page, 'Delete');
  await press(page, 'Delete for good');
  expect(await draftsOn(page)).toEqual([]);
});

test('a rename and its undo reach the plots, the sweep and the live commands', async () => {
  const page = await visit('workbench/?example=coupled-clutches', DESK);
  await runTo(page, 0.5);
  await turnTo(page, 'Drive');
  await choose(page, 'Element to strike', 'second');
  await press(page, 'Strike');
  await page.getByText('1 command recorded').waitFor();
  await turnTo(page, 'Sweep');
  await choose(page, 'Element to vary', 'second');
  await choose(page, 'Signal of', 'second');
  await press(page, 'Do not measure first.speed');
  await field(page, 'From').fill('0,25');
  await type(page, 'Runs', '2');
  const expectNamed = async (name) => {
    await chosen(page, 'Element to vary').toBe(name);
    await chosen(page, 'Signal of').toBe(name);
    await textOf(page, '.chips').toContain(`${name}.speed`);
    await page.getByText(`against ${name}.inertia: 2 of 2 runs`).waitFor();
    expect(await page.locator('.results .legend').first().innerText()).toContain(`${name}.speed`);
    expect((await draftsOn(page))[0].view.plots).toEqual([
      'first.speed',
      `${name}.speed`,
      'third.speed',
      'energy.lost',
    ]);
  };
  await turnTo(page, 'Elements');
  await type(page, 'name', 'middle');
  await expectNamed('middle');
  await press(page, 'Undo');
  await expectNamed('second');
  await press(page, 'Redo');
  await expectNamed('middle');
  await turnTo(page, 'Text');
  const editor = field(page, 'The machine’s document');
  await editor.fill((await draftsOn(page))[0].text.replaceAll('"middle"', '"typed"'));
  await expectNamed('typed');
  await turnTo(page, 'Drive');
  await press(page, 'Keep in the script');
  await expect.poll(() => page.evaluate(() => JSON.stringify(window.machine.document().script))).toContain('"typed"');
});

test('forms take a full tensor, a convention and a diametral pitch', async () => {
  const page = await visit('workbench/', DESK);
  const elements = {
    arm: { kind: 'arm', rung: 'dynamic', links: [{ a: 1, mass: 1 }] },
    load: { kind: 'part', mount: 'arm.link_1', mass: 1, inertia: [2, 3, '4 kg*m^2'] },
    pair: { kind: 'gear_pair', module: '3 mm', teeth: [21, 34], width: '10 mm' },
  };
  await open(page, { format: 1, elements });
  const settingsOf = (name) =>
    expect.poll(() => page.evaluate((one) => window.machine?.document().elements[one], name));
  await toggle(page, 'arm');
  await choose(page, 'convention', 'modified');
  await settingsOf('arm').toMatchObject({ convention: 'modified' });
  await toggle(page, 'load');
  await press(page, 'Give the full tensor');
  await type(page, 'inertia 1 2', '-0,25');
  // biome-ignore format: the rows of a tensor
  await settingsOf('load').toMatchObject({ inertia: [[2, -0.25, 0], [-0.25, 3, 0], [0, 0, '4 kg*m^2']] });
  await toggle(page, 'pair');
  await choose(page, 'Unit of module', 'DP');
  await type(page, 'module', '24');
  await settingsOf('pair').toMatchObject({ module: '24 DP' });
});

test('Run to stops on time while the machine is playing', async () => {
  const page = await visit('workbench/?example=coupled-clutches', DESK);
  // The time is asked for just as the worker has been sent on beyond it.
  await choose(page, 'Speed', '25');
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      postMessage.call(this, request);
      if (request.name !== 'advance' || request.given[0].until <= 0.6) return;
      Worker.prototype.postMessage = postMessage;
      queueMicrotask(() => document.querySelector('.run-to').requestSubmit());
    };
  });
  await field(page, 'Time to run to').fill('0,6');
  await press(page, 'Play');
  await textOf(page, '.clock').toBe('0.600\u00a0s');
  await expectAt(page, 0.6);
});

test('on a phone fields are large, plots zoom by touch, Drive refuses in sight, and a tap closes a dialog', async () => {
  const page = await site().open(PHONE);
  // As in Safari, no dialog closes by itself.
  await page.addInitScript(() => {
    const { showModal } = HTMLDialogElement.prototype;
    HTMLDialogElement.prototype.showModal = function () {
      this.removeAttribute('closedby');
      showModal.call(this);
    };
  });
  await page.goto(`${site().root}workbench/?example=coupled-clutches`);
  await runTo(page, 8);
  await button(page, 'Drafts').tap();
  await page.getByRole('dialog').waitFor();
  await page.touchscreen.tap(4, 4);
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  const stretch = () =>
    expect.poll(() =>
      Promise.all(
        ['Show from', 'Show to'].map(async (name) => Number.parseFloat(await field(page, name).inputValue())),
      ),
    );
  const plot = page.locator('.u-over').first();
  const across = async (...shares) => {
    await plot.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await plot.boundingBox();
    return shares.map((share) => [x + share * width, y + height / 2]);
  };
  await swipe(page, await across(0.25), await across(0.75));
  await stretch().toEqual([2, 6].map((time) => expect.closeTo(time, 1)));
  await swipe(page, await across(0.4, 0.6), await across(0.3, 0.7));
  await stretch().toEqual([3, 5].map((time) => expect.closeTo(time, 1)));
  await type(page, 'Show to', '4,5');
  await stretch().toEqual([expect.closeTo(3, 1), 4.5]);
  await type(page, 'Show to', 'later');
  await textOf(page, '.results .remark').toContain('“later” is not a time');

  await toggle(page, 'first');
  for (const tab of ['Elements', 'Text', 'Drive']) {
    await turnTo(page, tab);
    const sizes = await page
      .locator('.workbench :is(input[type=text], select, textarea, .cm-content)')
      .evaluateAll((fields) => fields.map((one) => getComputedStyle(one).fontSize));
    expect(new Set(sizes), tab).toEqual(new Set(['16px']));
  }

  const slider = page.getByRole('slider').first();
  await slider.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await slider.boundingBox();
  await swipe(page, [[x + width / 3, y + height / 2]], [[x + width / 3, y - 90]]);
  await type(page, 'impulse', '2 kg');
  await press(page, 'Strike');
  const remark = page.locator('.drive .remark');
  await textOf(page, '.drive .remark').toMatch(/^impulse: "2 kg" has a unit of the wrong dimension/);
  const isInSight = (shown) => {
    const { left, bottom } = shown.getBoundingClientRect();
    return document.elementFromPoint(left + 4, bottom - 4) === shown;
  };
  await expect.poll(() => remark.evaluate(isInSight)).toBe(true);
  await textOf(page, '.editing .panel-head').toContain('What you do here acts at once');

  await open(page, builtIn('gearbox'));
  await titleOn(page).toBe(builtIn('gearbox').name);
  await choose(page, 'gear', 'R');
  await runTo(page, 3);
  await textOf(page, '.drive .remark').toMatch(/“gearbox” (refuses the shift|grinds)/);
});

test.for([
  ['laptop', { ...PAUSED, viewport: { width: 1280, height: 680 } }],
  ['phone', PHONE],
])('on a %s no example has letters under 11 px, or any out of view', async ([, options]) => {
  const page = await visit('workbench/', options);
  // An arm would open on its model.
  await press(page, 'Diagram');
  for (const { id, title } of EXAMPLES) {
    await page.evaluate((search) => {
      history.pushState(null, '', search);
      dispatchEvent(new PopStateEvent('popstate'));
    }, `?example=${id}`);
    await titleOn(page).toBe(title);
    await page.locator('.caption').first().waitFor();
    const faults = () =>
      page.locator('.sheet').evaluate((sheet) => {
        const { left, right, top, bottom } = sheet.getBoundingClientRect();
        const isFaulty = (text) => {
          const [{ a, b }, box] = [text.getScreenCTM(), text.getBoundingClientRect()];
          const size = Number.parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
          return size < 10.999 || box.left < left || box.right > right || box.top < top || box.bottom > bottom;
        };
        return [...sheet.querySelectorAll('text')].filter(isFaulty).map((text) => text.textContent);
      });
    await expect.poll(faults, { message: id }).toEqual([]);
  }
});
