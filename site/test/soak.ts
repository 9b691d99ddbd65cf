// Looks for leaks in the built site, and fails if it finds one: node site/test/soak.ts [PAGE...]
import type { CDPSession, Page } from 'playwright-core';
import { focusStage, nextFrame, READY, Site } from './browser.ts';

/** The keys of one round of use, which includes a rebuild where a key or a field gives one. */
const USE = {
  '': undefined,
  gearbox: { keys: [' ', '2', ' ', 'a', 'c', 'h', 'm', ']', 'ArrowUp'], field: 'Teeth of the driven gear of third' },
  clock: { keys: ['g', 'w', 'm', 'e'] },
  gears: { keys: ['a', 'x'], field: 'Width, mm' },
  jack: { keys: [' ', 'i', 'p', 'b', 'l', 'f'] },
  motor: { keys: [' ', 'l', 'b', 'f'] },
  workbench: { keys: [] },
};
const PACE = 30;
const TEN_MINUTES_MS = 600_000;
// So many bring every key that cycles back to where it was.
const ROUNDS = 6;
/** The most that each may grow by. The heaps move a little with the plots' samples and as free space is split. */
const SLACK = { heapKb: 100, coreKb: 100, nodes: 20, listeners: 5, glObjects: 0 };

function keepCoreMemory(): void {
  const { get } = Object.getOwnPropertyDescriptor(WebAssembly.Memory.prototype, 'buffer');
  Object.defineProperty(WebAssembly.Memory.prototype, 'buffer', {
    get() {
      globalThis.coreMemory = this;
      return get.call(this);
    },
  });
}

// The memory grows in large steps, so the last word ever written says more than its size.
const coreBytes = () => 4 * (new Uint32Array(globalThis.coreMemory?.buffer).findLastIndex(Boolean) + 1);

/** The workbench's machine is in a worker, which init scripts do not reach. */
async function watchCoreMemory(page: Page): Promise<void> {
  await page.addInitScript(keepCoreMemory);
  await page.route('**/runner.worker*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${keepCoreMemory})();${await response.text()}` });
  });
}

/** All that is alive but compiled code, which grows for minutes as the engine optimises, and the browser's own objects. */
async function heapBytes(tools: CDPSession): Promise<number> {
  let text = '';
  tools.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => {
    text += chunk;
  });
  await tools.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes, strings } = JSON.parse(text);
  const {
    node_fields: fields,
    node_types: [types],
  } = snapshot.meta;
  const [type, name, size] = ['type', 'name', 'self_size'].map((field) => fields.indexOf(field));
  let bytes = 0;
  for (let node = 0; node < nodes.length; node += fields.length) {
    const isBuffer = strings[nodes[node + name]] === 'system / JSArrayBufferData';
    if (isBuffer || !['code', 'native'].includes(types[nodes[node + type]])) bytes += nodes[node + size];
  }
  return bytes;
}

async function measure(page: Page): Promise<typeof SLACK> {
  const tools = await page.context().newCDPSession(page);
  const heapKb = Math.round((await heapBytes(tools)) / 1000);
  const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
  let core = await page.evaluate(coreBytes);
  for (const worker of page.workers()) core += await worker.evaluate(coreBytes);
  if (core === 0) throw new Error("The core's memory was not found.");
  const glObjects = await page.evaluate(() => window.gl.objects);
  return { heapKb, coreKb: Math.round(core / 1000), nodes, listeners: jsEventListeners, glObjects };
}

async function use(page: Page, { keys, field }: { keys: string[]; field?: string }): Promise<void> {
  for (let round = 0; round < ROUNDS; round++) {
    if (keys.length > 0) await focusStage(page);
    for (const key of keys) await page.keyboard.press(key).then(() => nextFrame(page));
    await page.getByRole('button', { name: 'Reset' }).click();
    if (field) await page.getByRole('spinbutton', { name: field }).press(round % 2 ? 'ArrowDown' : 'ArrowUp');
    await page.evaluate(() => scrollTo(0, 0));
  }
}

async function leaveAlone(page: Page, duration: number): Promise<void> {
  // An example of the workbench pauses at its end, and goes on when asked.
  const play = page.getByRole('button', { name: 'Play', exact: true });
  for (const end = Date.now() + duration / PACE; Date.now() < end; await page.waitForTimeout(1000)) {
    if (await play.isVisible()) await play.click();
  }
}

const asked = process.argv.slice(2);
const site = await Site.start();
try {
  for (const [name, usage] of Object.entries(USE)) {
    if (asked.length > 0 && !asked.includes(name || 'front')) continue;
    const page = await site.open({ webgl: 'counted', pace: PACE, workers: name === 'workbench' });
    await watchCoreMemory(page);
    await page.goto(`${site.root}${name && `${name}/`}?lite=1`);
    await page.locator(READY).first().waitFor({ state: 'attached' });
    if (usage) await use(page, usage);
    await leaveAlone(page, TEN_MINUTES_MS / 2);
    const before = await measure(page);
    if (usage) await use(page, usage);
    await leaveAlone(page, TEN_MINUTES_MS);
    const after = await measure(page);
    const grown = Object.keys(SLACK).filter((key) => after[key] - before[key] > SLACK[key]);
    const figures = Object.keys(SLACK).map((key) => `${key} ${before[key]} to ${after[key]}`);
    console.log(`/${name}: ${figures.join(', ')}${grown.length > 0 ? `. GROWN: ${grown.join(', ')}` : ''}`);
    if (grown.length > 0 || site.complaints.length > 0) process.exitCode = 1;
    for (const complaint of site.complaints.splice(0)) console.log(complaint);
    await site.closePages();
  }
} finally {
  await site.stop();
}
