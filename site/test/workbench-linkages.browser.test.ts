import { expect, test } from 'vitest';
import { textOf, useSite } from './driving.ts';
import { choose, DESK, open, press, runTo, stateOn, turnTo, type } from './workbench-driving.ts';

const { site } = useSite();

const documentOn = (page) => page.evaluate(() => window.machine?.document());
const elementsOn = (page) => expect.poll(async () => (await documentOn(page))?.elements);
const openForm = (page, name) =>
  page
    .locator('.element-head')
    .getByRole('button', { name: new RegExp(`^${name} `) })
    .click();

async function add(page, words) {
  await press(page, 'Add an element');
  await page.getByRole('searchbox', { name: 'Find a kind' }).fill(words);
  await page.keyboard.press('Enter');
}

test('a slider-crank is drawn where its state has it, and its joints are selected and removed', async () => {
  const page = await site().visit('workbench/?example=slider-crank', DESK);
  await runTo(page, 0.25);
  const drawn = (name) => page.locator(`.linkage [data-name=${name}] .pin-bore`).last();
  const [axle, big, small] = await Promise.all(
    ['axle', 'big_end', 'small_end'].map((name) => drawn(name).boundingBox()),
  );
  // After a quarter turn the crank stands upright, and the piston is at √(l² - r²).
  expect(big.x).toBeCloseTo(axle.x, 0);
  expect((small.x - axle.x) / (axle.y - big.y)).toBeCloseTo(Math.sqrt(2.5 ** 2 - 1), 1);

  await drawn('axle').click();
  await expect.poll(() => page.locator('.live-diagram [aria-selected=true] .name').textContent()).toBe('axle');
  await turnTo(page, 'Elements');
  await press(page, 'Remove crank');
  await expect
    .poll(async () => Object.keys((await documentOn(page)).elements))
    .toEqual(['rod', 'piston', 'small_end', 'bore']);
  expect(site().complaints).toEqual([]);
});

test('forms hang a body on a rope, name a point of it, and keep a formula that reads the point', async () => {
  const page = await site().visit('workbench/?example=cardan', DESK);
  await open(page, {
    format: 1,
    elements: {
      post: { kind: 'body', fixed: true },
      bob: { kind: 'body', mass: 1, inertia: 0.01, points: { eye: [0, 0.1] } },
      height: { kind: 'signal', value: '=bob.points.eye.position.1' },
    },
  });
  await turnTo(page, 'Elements');
  await openForm(page, 'bob');
  await press(page, 'Add to points');
  await type(page, 'Name of the point point', 'eye');
  await textOf(page, '.point-row ~ .meaning').toBe('There is already a point named “eye”.');
  await type(page, 'Name of the point eye', 'hook');
  await type(page, 'hook 2', '5 cm');
  await press(page, 'Remove the point point');
  await elementsOn(page).toMatchObject({ height: { value: '=bob.points.hook.position.1' } });
  await expect.poll(async () => (await documentOn(page)).elements.bob.points).toEqual({ hook: [0, '5 cm'] });

  await add(page, 'rope');
  await choose(page, 'b', 'post');
  await elementsOn(page).toMatchObject({ rod: { a: 'bob', b: 'post' } });
  await choose(page, 'b', 'ground');
  await type(page, 'ends 2 1', '0');
  await elementsOn(page).toMatchObject({
    rod: {
      b: 'ground',
      ends: [
        [0, 0],
        [0, 0.4],
      ],
    },
  });
  await runTo(page, 1);
  const { rod, height } = (await stateOn(page)).elements;
  expect([rod.tension, height.value]).toEqual([expect.closeTo(9.81, 7), expect.closeTo(0.05, 9)]);
  expect(site().complaints).toEqual([]);
});

test('forms give a body an outline and tick a contact’s bodies, and a ball passes through one left out', async () => {
  const page = await site().visit('workbench/?example=cardan', DESK);
  const ball = (x, speed = 0) => ({
    kind: 'body',
    mass: 1,
    position: [x, 0],
    velocity: [speed, 0],
    outline: { circle: 0.1 },
  });
  await open(page, {
    format: 1,
    gravity: 0,
    elements: {
      cue: ball(0, 1),
      red: ball(0.5),
      blue: ball(1),
      bare: { kind: 'body', mass: 1, inertia: 1 },
      point: { kind: 'body', mass: 1, inertia: 1 },
      meet: { kind: 'contact', between: ['cue', 'red'] },
    },
  });
  await turnTo(page, 'Elements');
  await openForm(page, 'bare');
  await page.getByLabel('Settings of outline').click();
  await type(page, 'circle', '0.2');
  await elementsOn(page).toMatchObject({ bare: { outline: { circle: 0.2 } } });
  await openForm(page, 'meet');
  const list = page.getByRole('group', { name: 'between' });
  expect(await list.locator('label').allInnerTexts()).toEqual(['cue', 'red', 'blue', 'bare']);
  await list.getByLabel('red').uncheck();
  await list.getByLabel('blue').check();
  await elementsOn(page).toMatchObject({ meet: { between: ['cue', 'blue'] } });
  await runTo(page, 1);
  const { cue, red, blue } = (await stateOn(page)).elements;
  expect([cue, red, blue].map(({ velocity }) => velocity[0])).toEqual(
    [0, 0, 1].map((speed) => expect.closeTo(speed, 9)),
  );
  expect(site().complaints).toEqual([]);
});
