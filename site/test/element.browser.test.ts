import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from 'vitest';
import { button, PAUSED, slider, textOf, useSite } from './driving.ts';
import { openLesson, readElement, tag, WHEEL } from './element-driving.ts';

const { site } = useSite();

const SCRIPT = '<script type="module" src="../element/element.js"></script>';
const lesson = (html, options?, files?) => openLesson(site(), SCRIPT + html, options, files);
const change = (page, edit, given?) => page.locator('wheelwork-machine').first().evaluate(edit, given);
const soon = (page, path) => expect.poll(() => readElement(page, path), { message: path });
const heard = (page) => expect.poll(() => page.evaluate(() => window.heard));
const timesOn = (page) =>
  page.locator('wheelwork-machine').evaluateAll((all) => all.map(({ machine }) => machine?.time));

test('a live slider acts on the run, another starts it again, and Reset keeps both', async () => {
  const page = await lesson(
    tag('src="wheel.json" sliders="push, size" plot="wheel.speed"'),
    {},
    { 'wheel.json': JSON.stringify(WHEEL) },
  );
  expect(await readElement(page, 'time')).toBe(0);
  await button(page, 'Play').click();
  await soon(page, 'time').toBeGreaterThan(0.1);
  await slider(page, 'Push').fill('12');
  expect(await readElement(page, 'wheel.acceleration')).toBeCloseTo(6, 9);
  await heard(page).toEqual(['load']);

  await button(page, 'Pause').click();
  expect(await slider(page, 'size').evaluate(({ min, max }) => [min, max])).toEqual(['1', '4']);
  await slider(page, 'size').fill('4');
  await soon(page, 'time').toBe(0);
  await button(page, 'Reset').click();
  await heard(page).toEqual(['load', 'load', 'load']);

  // 12 N·m on 4 kg·m² for π s give 3π rad/s, which is 90 rpm.
  await change(page, ({ machine }) => machine.step(Math.PI));
  await textOf(page, '.legend .value').toBe('90');
  await expect
    .poll(() => page.locator('[data-name=wheel]').allTextContents())
    .toContainEqual(expect.stringMatching(/90/));
  await change(page, ({ machine }) => machine.set({ parameters: { push: 1 } }));
  await expect.poll(() => slider(page, 'Push').inputValue()).toBe('1');
});

test('a move and most attributes keep the machine; another document or a removal frees it', async () => {
  const page = await lesson(`${tag('', WHEEL)}<div></div>`);
  await readElement(page, 'time');
  await change(page, (element) => {
    Object.assign(window, { element, first: element.machine });
    document.querySelector('div').append(element);
    Object.assign(element, { plot: 'wheel.angle', sliders: '', autoplay: true });
  });
  await textOf(page, '.legend .path').toBe('wheel.angle');
  expect(await page.getByRole('slider').count()).toBe(0);
  await soon(page, 'time').toBeGreaterThan(0);
  expect(await change(page, ({ machine }) => machine === window.first)).toBe(true);

  await change(page, ({ firstChild }) => {
    firstChild.textContent = firstChild.textContent.replace('"size":2', '"size":1');
  });
  await heard(page).toEqual(['load', 'load']);
  expect(await readElement(page, 'wheel.acceleration')).toBeCloseTo(6, 9);
  await expect(page.evaluate(() => window.first.time)).rejects.toThrow('disposed of');

  // Only the last of several quick changes is built.
  await change(page, async (element) => {
    element.plot = null;
    for (const example of ['hoist', 'jack']) element.example = await example;
  });
  await heard(page).toEqual(['load', 'load', 'load']);
  expect(await change(page, ({ machine }) => machine.document().name)).toBe('Jack in a box');

  await change(page, (element) => {
    window.last = element.machine;
    element.remove();
  });
  await expect(page.evaluate(() => window.last.time)).rejects.toThrow('disposed of');
  expect(await page.evaluate(() => window.element.machine)).toBeUndefined();
  await page.evaluate(() => document.body.append(window.element));
  await soon(page, 'time').toBeGreaterThan(0);
});

test('ten share one core, and only those in view run or hold a WebGL context', async () => {
  const one = tag('view="model" lite autoplay style="height: 300px; margin-bottom: 100vh"', WHEEL);
  const count = `<script>
    Object.assign(window, { cores: 0, contexts: new Set() });
    const { Instance } = WebAssembly;
    WebAssembly.Instance = function (module, imports) {
      if (!imports.primary) cores++;
      return new Instance(module, imports);
    };
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      const context = getContext.call(this, type, options);
      if (type === 'webgl2') contexts.add(context);
      return context;
    };
  </script>`;
  const page = await lesson(count + one.repeat(10), { webgl: 'counted', viewport: { width: 400, height: 320 } });
  await heard(page).toHaveLength(10);
  await soon(page, 'time').toBeGreaterThan(0);
  expect((await timesOn(page)).slice(1)).toEqual(Array(9).fill(0));

  for (const element of (await page.locator('wheelwork-machine').all()).slice(0, 6)) {
    await element.evaluate((shown) => shown.scrollIntoView());
    await element.locator('.model-looks').waitFor();
  }
  const alive = () => page.evaluate(() => [...window.contexts].filter((context) => !context.isContextLost()).length);
  await expect.poll(alive).toBe(4);
  const before = await timesOn(page);
  await expect.poll(async () => (await timesOn(page))[5]).toBeGreaterThan(before[5] + 0.1);
  expect((await timesOn(page)).toSpliced(5, 1)).toEqual(before.toSpliced(5, 1));
  expect(await page.evaluate(() => [window.cores, location.search])).toEqual([1, '']);
});

test('autoplay waits for a reader who prefers reduced motion, and a heavy machine falls behind', async () => {
  const page = await lesson(tag('example="gears" speed="1000" autoplay'), PAUSED);
  expect(await readElement(page, 'time')).toBe(0);
  await button(page, 'Play').click();
  await page.getByText('As fast as this device can').waitFor();
  await button(page, 'Pause').click();
  expect(await readElement(page, 'time')).toBeGreaterThan(0);
});

test('two quick clicks on Play leave the machine paused', async () => {
  const page = await lesson(tag('', WHEEL));
  await button(page, 'Play').evaluate((play) => {
    play.click();
    play.click();
  });
  await page.waitForTimeout(200);
  expect(await readElement(page, 'time')).toBe(0);
});

test('a document in UTF-16 finds its CSV file beside it, with its src set before the script has run', async () => {
  const elements = { cycle: { kind: 'signal', value: { table: 'cycle #1.csv' } } };
  const files = {
    'a/car.json': Buffer.from(`\ufeff${JSON.stringify({ format: 1, elements })}`, 'utf16le'),
    'a/cycle%20%231.csv': 'Time,Value\n0,7\n1,9\n',
  };
  const early = `<script>document.querySelector('wheelwork-machine').src = 'a/car.json'</script>`;
  expect(await readElement(await lesson(tag('') + early, {}, files), 'cycle.value')).toBe(7);
});

test('each mistake is shown in place, as text, with the names that there are', async () => {
  const ending = { format: 1, elements: { root: { kind: 'signal', value: '=sqrt(0.05 - time)' } } };
  const mistakes = [
    [tag('', { format: 1, elements: { '<img src=x>': { kind: 'shaft', inertia: -1 } } }), /<img src=x>.*inertia/],
    [tag('', '{ "format": 1,'), /^document, line 1, column 14/],
    [tag('src="lost.json"'), /^src: .*lesson\/lost\.json gave status 404/],
    [tag('src="index.html"'), /^src: .*index\.html is a web page/],
    [tag('example=" hoists "'), /^example: .*“hoists”.*clock.* hoist,.*jansen/],
    [tag('', ' '), /^document: it is empty/],
    [tag(''), /^There is no machine/],
    [tag('sliders="push,pull"', WHEEL), /^sliders: .*“pull”\. Choose from push, size\./],
    [tag('plot="flywheel.speed"', WHEEL), /^plot: flywheel\.speed: .*Choose from wheel or hand/],
    [tag('view="3d"', WHEEL), /^view: .*“3d”.*diagram or model/],
    [tag('speed="fast"', WHEEL), /^speed: “fast”/],
  ];
  const all = [[tag('autoplay plot="root.value"', ending), /^The machine has stopped.*root/], ...mistakes];
  const page = await lesson(all.map(([html]) => html).join(''));
  const expected = all.map(([, message]) => expect.stringMatching(message));
  await expect.poll(() => page.getByRole('alert').allTextContents()).toEqual(expected);
  await heard(page).toEqual(expect.arrayContaining(expected));
  expect(await page.locator('img').count()).toBe(0);
  expect(Number(await page.locator('[autoplay] .legend .value').textContent())).toBeLessThan(0.002);
  expect(site().complaints.splice(0)).toEqual([expect.stringContaining('404')]);

  await page.locator('[sliders]').evaluate((element) => element.setAttribute('sliders', 'push'));
  await expect.poll(() => page.locator('[sliders] [role=alert]').textContent()).toBe('');
});

test("the page's styles stay out and the element's in, and it follows the page's colours", async () => {
  const page = await lesson(`<main>${tag('plot="wheel.speed"', WHEEL)}<button>Mine</button></main>`, {
    colorScheme: 'dark',
    viewport: { width: 360, height: 700 },
  });
  await page.locator('.plot canvas').waitFor();
  await page.locator('.caption').first().waitFor();
  const looks = () =>
    page.locator('.machine, .machine :is(button, label, text)').evaluateAll((all) =>
      all.map((part) => {
        const { font, color, backgroundColor, letterSpacing, textTransform, height } = getComputedStyle(part);
        return [font, color, backgroundColor, letterSpacing, textTransform, height];
      }),
    );
  const plain = await looks();
  const hostile =
    'html { font-size: 40px } * { font: italic 2em serif; letter-spacing: 3px; text-transform: uppercase; --ink: red } label { color: red !important }';
  const added = await page.addStyleTag({ content: hostile });
  expect(await looks()).toEqual(plain);
  await added.evaluate((style) => style.remove());
  expect(await page.evaluate(() => document.styleSheets.length + document.adoptedStyleSheets.length)).toBe(0);

  const paper = () =>
    expect.poll(() => page.locator('.machine').evaluate((part) => getComputedStyle(part).backgroundColor));
  const expectAccessible = async () =>
    expect((await new AxeBuilder({ page }).include('wheelwork-machine').analyze()).violations).toEqual([]);
  await paper().toBe('rgb(250, 249, 246)');
  await expectAccessible();
  await page.addStyleTag({ content: 'body { background: black; color: oklch(0.9 0 0) }' });
  await paper().toBe('rgb(19, 21, 24)');
  await expectAccessible();
  await page.addStyleTag({ content: 'main { --wheelwork-background: ivory }' });
  await paper().toBe('rgb(255, 255, 240)');
  await expect
    .poll(() => page.locator('label').evaluate((label) => getComputedStyle(label).color))
    .toBe('rgb(29, 32, 37)');
});
