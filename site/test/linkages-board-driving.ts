import { expect } from 'vitest';
import { packLink } from '../shell/link';
import { nextFrame } from './browser.ts';
import { couplerPoint } from './linkages-board-shapes.ts';

const STEPS = 4;

export const tool = (page, name) => page.getByRole('group', { name: 'Tools' }).getByRole('button', { name });

export const elementsOn = (page) => page.evaluate(() => window.machine.document().elements);

export const linkTo = async (document) => `linkages/${await packLink({ document, time: 0 })}`;

/** Where a joint is drawn, in the window's pixels. */
export const placeOf = (page, name) =>
  page.locator(`[data-joint="${name}"] circle`).evaluate((ring) => {
    const { x, y } = ring.ownerSVGElement.getBoundingClientRect();
    return [x + ring.cx.baseVal.value, y + ring.cy.baseVal.value];
  });

/** The foreseen path of the one traced point, in the window's pixels. */
export const pathOn = (page) =>
  page.locator('.foreseen path').evaluate((path) =>
    path
      .getAttribute('d')
      .slice(1)
      .split('L')
      .map((pair) => new DOMPoint(...pair.split(' ').map(Number)).matrixTransform(path.getScreenCTM()))
      .map(({ x, y }) => [x, y]),
  );

export const markedOn = (page) =>
  page
    .locator('.paper .linkage .at-fault')
    .evaluateAll((all) => [...new Set(all.map(({ dataset }) => dataset.name))].sort());

const between = (from, to, share) => from.map((start, axis) => start + share * (to[axis] - start));

export const mouseOn = (page) => ({
  press: (control) => control.click(),
  tap: (at) => page.mouse.click(...at),
  async drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: STEPS });
    await page.mouse.up();
  },
});

export async function fingerOn(page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type, ...places) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
  return {
    send,
    press: (control) => control.tap(),
    tap: (at) => page.touchscreen.tap(...at),
    async drag(from, to) {
      await send('touchStart', from);
      for (let step = 1; step <= STEPS; step++) await send('touchMove', between(from, to, step / STEPS));
      await send('touchEnd');
    },
  };
}

/** Both the path on the screen and the machine itself follow the closed form, for the five joints A to E of a paused page. */
export async function expectCouplerCurve(page): Promise<void> {
  await nextFrame(page);
  const upright = ([x, y]) => [x, -y];
  const drawn = (await Promise.all([...'ABCDE'].map((name) => placeOf(page, name)))).map(upright);
  const path = (await pathOn(page)).map(upright);
  expect(path.length).toBeGreaterThan(10);
  for (const [frame, [x, y]] of path.entries()) {
    // A frame is 2° of the crank.
    const [expectedX, expectedY] = couplerPoint(drawn, (frame * Math.PI) / 90);
    expect(Math.hypot(x - expectedX, y - expectedY)).toBeLessThan(0.1);
  }

  const { A, B, D, BCE, CD } = await elementsOn(page);
  const onPlate = (local) => local.map((part, axis) => part + BCE.position[axis]);
  const places = [A.on_b, onPlate(B.a === 'BCE' ? B.on_a : B.on_b), CD.position, D.on_b, onPlate(BCE.points.E)];
  for (const time of [0.3, 0.9, 1.7, 4.4]) {
    const reached = await page.evaluate((until) => {
      window.machine.advanceTo(until);
      return window.machine.state().elements.BCE.points.E.position;
    }, time);
    expect(reached).toEqual(couplerPoint(places, Math.PI * time).map((value) => expect.closeTo(value, 7)));
  }
}
