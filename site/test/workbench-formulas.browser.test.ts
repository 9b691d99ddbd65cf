import { expect, test } from 'vitest';
import { slider, textOf, useSite } from './driving.ts';
import { choose, DESK, expectAt, open, press, runTo, stateOn, turnTo, type } from './workbench-driving.ts';

const { visit } = useSite();

const CART = {
  format: 1,
  name: 'Cart',
  parameters: { load: { value: '2 kg', min: '1 kg', max: '4 kg' } },
  elements: { cart: { kind: 'mass', mass: '=load' }, tow: { kind: 'force', on: 'cart', force: 0 } },
};

const speedOn = (page) => expect.poll(async () => (await stateOn(page))?.elements.cart?.speed);

test('a parameter is added, used in a formula, and moved by its slider, live or with a rebuild', async () => {
  const page = await visit('workbench/', DESK);
  await open(page, CART);
  await page.getByText('Parameters', { exact: true }).click();
  await press(page, 'Add a parameter');
  await type(page, 'name', 'pull');
  await type(page, 'value', '0.004 kN');
  await type(page, 'min', '0');
  await type(page, 'max', '0.01');

  await page.getByRole('button', { name: 'tow force' }).click();
  const force = page.getByRole('textbox', { name: 'force' });
  await type(page, 'force', '=2 * pul');
  await textOf(page, '.field mark').toBe('pul');
  await force.fill('=pu');
  await force.press('Tab');
  await force.press('Enter');
  await textOf(page, '.result').toBe('Comes to 4\u00a0N at the start.');

  // 4 N for 1 s and then 10 N for 1 s, on 2 kg and then on 4.
  await runTo(page, 1);
  await slider(page, 'pull').press('End');
  await textOf(page, '.sliders').toContain('0.01\u00a0kN');
  await runTo(page, 2);
  await speedOn(page).toBeCloseTo(7, 9);
  await slider(page, 'load').press('Home');
  await speedOn(page).toBeCloseTo(14, 9);
  await slider(page, 'load').press('End');
  await speedOn(page).toBeCloseTo(3.5, 9);
  await expectAt(page, 2);

  await turnTo(page, 'Drive');
  await press(page, 'Keep in the script');
  await turnTo(page, 'Script');
  await type(page, 'pull', '0.002');
  await speedOn(page).toBeCloseTo(1.5, 9);

  await press(page, 'Play');
  await slider(page, 'load').press('Home');
  await expect.poll(() => page.locator('.clock').innerText().then(Number.parseFloat)).toBeGreaterThan(2.5);
  await press(page, 'Pause');
  await expect.poll(async () => (await stateOn(page)).parameters.load).toBe(1);
  // Both moves of the slider are one step of the history.
  await slider(page, 'load').press('ArrowRight');
  await textOf(page, '.sliders').toContain('1.02\u00a0kg');
  await press(page, 'Undo');
  await textOf(page, '.sliders').toContain('4\u00a0kg');
});

test('“Start with these values” loses no command, and a long label and a block’s name have room', async () => {
  const page = await visit('workbench/', DESK);
  const about = 'Mass of the cart with its load';
  await open(page, {
    format: 1,
    parameters: { load: { ...CART.parameters.load, about }, pull: { value: '4 N', min: 0, max: '10 N' } },
    elements: {
      ...CART.elements,
      tow: { kind: 'force', on: 'cart', force: '=needed_pounds.value' },
      needed_pounds: { kind: 'signal', value: '=pull' },
    },
  });
  await runTo(page, 1);
  await slider(page, 'pull').press('End');
  await press(page, 'Start with these values');
  // 10 N on 2 kg, from the start.
  await speedOn(page).toBeCloseTo(5, 9);
  expect(await page.getByText('Started again without').count()).toBe(0);

  expect(await page.locator('.signal-chart strong').allInnerTexts()).toContain('needed_pounds');
  const boxOf = (selector) => page.locator(selector).first().boundingBox();
  expect((await boxOf('.sliders label')).height).toBeLessThan(2.5 * (await boxOf('.sliders .control-value')).height);
  const [name, chip] = [await boxOf('.on-chip .name'), await boxOf('.chip')];
  expect(name.x + name.width).toBeLessThan(chip.x + chip.width - 2);
});

test('a CSV file with three columns is dropped on a signal, and becomes its table', async () => {
  const page = await visit('workbench/', DESK);
  await open(page, CART);
  await page.getByRole('button', { name: 'tow force' }).click();
  const rows = Array.from(
    { length: 201 },
    (_, index) => `up;${index * 10};${(index / 1000).toFixed(3).replace('.', ',')}`,
  );
  await page.getByRole('textbox', { name: 'force' }).evaluate(
    (field, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], 'pull.csv'));
      field.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    },
    `Phase;Time (ms);Pull (kN)\n${rows.join('\n')}`,
  );
  await choose(page, 'Column of time', 'Time (ms)');
  await choose(page, 'Column of force', 'Pull (kN)');
  await press(page, 'Use these columns');
  await textOf(page, '.overview').toContain('201 rows, over 0 to 2000 ms');
  // The force rises to 200 N in 2 s.
  await runTo(page, 2);
  await speedOn(page).toBeCloseTo(100, 8);
  await turnTo(page, 'Text');
  await textOf(page, '.cm-foldPlaceholder').toMatch(/^show \d+ more lines$/);
});
