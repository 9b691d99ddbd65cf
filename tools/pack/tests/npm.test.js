import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer as createHttpServer, get } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import serveStatic from 'serve-static';
import { build, createServer, preview } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { nativeState, root } from '../../../wasm/test/support.js';
import { launchChromium } from '../../render/chromium.ts';
import { commitWorkingTree, env, run, useScratch } from './outside.js';

const scratch = useScratch();
const { hash } = nativeState('gearbox', 1);

async function appWith(name, source) {
  const app = scratch(name);
  cpSync(join(import.meta.dirname, 'app'), app, { recursive: true });
  writeFileSync(join(app, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  await run(app, ['npm', 'install', source]);
  return app;
}

const installedFiles = (app) => readdirSync(join(app, 'node_modules/wheelwork'), { recursive: true }).sort();

async function serveSite(app) {
  // In a group of its own, so that the server ends with npx.
  const server = spawn('npx', ['--no', '--', 'wheelwork-site', '--port', '0'], { cwd: app, env, detached: true });
  const ended = once(server, 'exit');
  onTestFinished(() => server.exitCode === null && process.kill(-server.pid));
  const [line] = await Promise.race([once(server.stdout, 'data'), ended]);
  return new URL(String(line).match(/http:\S+/)[0]);
}

let app;
let browser;
beforeAll(async () => {
  const packed = scratch('packed');
  await run(root, ['npm', 'pack', '--pack-destination', packed]);
  app = await appWith('from-tarball', join(packed, readdirSync(packed)[0]));
  browser = await launchChromium();
});
afterAll(() => browser?.close());

/** What `read` gives on that page, once it gives anything. */
async function readPage(address, read) {
  const page = await browser.newPage({ viewport: { width: 480, height: 360 } });
  const failed = new Promise((_, reject) => {
    page.on('pageerror', reject);
    page.on('console', (message) => message.type() === 'error' && reject(new Error(message.text())));
  });
  const value = page.goto(address).then(() => page.waitForFunction(read, null, { timeout: 120_000, polling: 100 }));
  try {
    return await (await Promise.race([value, failed])).jsonValue();
  } finally {
    await page.close();
  }
}

/** Serves the app's files as they are. */
async function servePlainly() {
  const sendFile = serveStatic(app);
  const server = createHttpServer((request, response) =>
    sendFile(request, response, () => response.writeHead(404).end()),
  );
  onTestFinished(() => server.close());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

// The lesson's wheel has 2 kg·m² and is pushed with 6 N·m.
const LESSON = {
  acceleration: 3,
  drawn: ['wheel', 'hand'],
  sliders: ['Push'],
  plots: 1,
  sharesCore: true,
  example: 'Jansen',
};

describe('the packed tarball', () => {
  test('brings no other package, and its entry is hardly larger than the gzipped core', () => {
    expect(readdirSync(join(app, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['wheelwork']);
    const gzipped = (file) => gzipSync(readFileSync(file)).length;
    const entry = gzipped(join(app, 'node_modules/wheelwork/wasm/dist/bundle.js'));
    const [first, second] = ['wheelwork', 'wheelwork-second'].map((name) =>
      gzipped(join(root, `wasm/dist/${name}.wasm`)),
    );
    expect(entry - first - second).toBeLessThan(40_000);
  });

  test('reaches the native hash in Node, in a worker thread and through require', async () => {
    expect(await run(app, ['node', 'threads.js'])).toBe(`${hash} ${hash}\n`);
    expect(await run(app, ['node', '-p', 'require("./drive.js").hashAt(1)'])).toBe(`${hash}\n`);
  });

  test.each([
    ['bundler', 'esnext'],
    ['nodenext', 'nodenext'],
  ])('has strict types under %s resolution', async (moduleResolution, module) => {
    const strict = { strict: true, exactOptionalPropertyTypes: true, skipLibCheck: false, noEmit: true };
    const compilerOptions = {
      ...strict,
      module,
      moduleResolution,
      resolveJsonModule: true,
      lib: ['es2022'],
      types: [],
    };
    writeFileSync(join(app, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['typed.ts'] }));
    expect(await run(app, [join(root, 'node_modules/.bin/tsc')])).toBe('');
    const inPage = { compilerOptions: { ...compilerOptions, lib: ['es2022', 'dom'] }, files: ['lesson/typed.ts'] };
    writeFileSync(join(app, 'tsconfig.json'), JSON.stringify(inPage));
    expect(await run(app, [join(root, 'node_modules/.bin/tsc')])).toBe('');
  });

  test('exports the JSON Schema', async () => {
    const dialect = await run(app, ['node', '-p', 'require("wheelwork/machine.schema.json").$schema']);
    expect(dialect).toBe('https://json-schema.org/draft/2020-12/schema\n');
  });

  test("has its types where older tools look, and the core's notices beside the package and in the site", () => {
    const installed = (file) => readFileSync(join(app, 'node_modules/wheelwork', file), 'utf8');
    expect(installed(JSON.parse(installed('package.json')).types)).toContain('Machine');
    expect(installed('wasm/dist/bundle.js')).toContain('wasm/core-licenses.txt');
    expect(installed('wasm/core-licenses.txt')).toContain('Mozilla Public License');
    expect(installed('wasm/dist/wheelwork-site-licenses.txt')).toContain('serve-static');
    expect(installed('site/dist/core-licenses.txt')).toBe(installed('wasm/core-licenses.txt'));
  });

  test('leaves both heaps flat over 10,000 machines', async () => {
    const growth = JSON.parse(await run(app, ['node', '--expose-gc', 'heap.js']));
    // The measure sees machines that are kept, and would see a leak of one small block in each.
    expect(growth.perKept).toBeGreaterThan(1000);
    expect(growth.core).toBeLessThan(10_000 * 8);
    expect(growth.script).toBeLessThan(10_000 * 50);
  });

  test("runs on a page and in its worker under Vite's dev server, with no configuration", async () => {
    const server = await createServer({ root: app, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    await server.listen();
    expect(await readPage(server.resolvedUrls.local[0], () => window.hashes)).toEqual([hash, hash]);
  });

  test("runs on a page and in its worker from Vite's build, with no configuration", async () => {
    await build({ root: app, logLevel: 'error' });
    const server = await preview({ root: app, logLevel: 'error', preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => server.close());
    expect(await readPage(server.resolvedUrls.local[0], () => window.hashes)).toEqual([hash, hash]);
  });

  test('has an element that a page loads with no bundler, and that does nothing in Node', async () => {
    expect(await readPage(`${await servePlainly()}lesson/plain.html`, () => window.seen)).toEqual(LESSON);
    expect(await run(app, ['node', '-p', 'Object.keys(require("wheelwork/element"))'])).toBe('[]\n');
    const notices = readFileSync(join(app, 'node_modules/wheelwork/wasm/dist/element-licenses.txt'), 'utf8');
    for (const library of ['preact', 'three', 'uplot']) expect(notices).toContain(`## ${library}`);
  });

  test("has an element that runs under Vite's dev server and from its build, with no configuration", async () => {
    const lesson = { root: join(app, 'lesson'), logLevel: 'error' };
    const dev = await createServer({ ...lesson, server: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => dev.close());
    await dev.listen();
    expect(await readPage(dev.resolvedUrls.local[0], () => window.seen)).toEqual(LESSON);

    await build(lesson);
    const built = await preview({ ...lesson, preview: { host: '127.0.0.1', port: 0 } });
    onTestFinished(() => built.close());
    expect(await readPage(built.resolvedUrls.local[0], () => window.seen)).toEqual(LESSON);
  });

  test("has a site whose element loads in another origin's page, with its model", async () => {
    const script = `<script type="module" src="${await serveSite(app)}element/element.js"></script>`;
    const tag = '<wheelwork-machine example="jack" view="model" lite></wheelwork-machine>';
    writeFileSync(join(app, 'elsewhere.html'), `<!doctype html><link rel="icon" href="data:,">${script}${tag}`);
    const hasModel = () =>
      !!document.querySelector('wheelwork-machine').shadowRoot?.querySelector('[data-standing=shown]');
    expect(await readPage(`${await servePlainly()}elsewhere.html`, hasModel)).toBe(true);
  });

  test('serves the site, and nothing else, with npx wheelwork-site', async () => {
    const site = await serveSite(app);
    expect(site.hostname).toBe('127.0.0.1');
    expect(await readPage(`${site}jack?lite=1`, () => window.machine?.time > 0 && location.href)).toBe(
      `${site}jack/?lite=1`,
    );

    const types = new Map();
    for (const file of readdirSync(join(root, 'site/dist'), { recursive: true }).filter(extname)) {
      const { status, headers } = await fetch(new URL(file, site), { method: 'HEAD' });
      expect([file, status]).toEqual([file, 200]);
      types.set(extname(file), headers.get('content-type').split(';')[0]);
    }
    expect(Object.fromEntries(types)).toMatchObject({ '.js': 'text/javascript', '.wasm': 'application/wasm' });
    // Only the manual's search index has formats of its own, which its script reads as bytes.
    const untyped = [...types].filter(([, type]) => type === 'application/octet-stream').map(([ending]) => ending);
    expect(untyped.sort()).toEqual(['.pagefind', '.pf_fragment', '.pf_index', '.pf_meta']);

    // fetch would tidy these paths before it sent them.
    const ask = async (path) => (await once(get(site, { path }), 'response'))[0].resume();
    const refused = { '/../../package.json': 403, '/..%2f..%2fpackage.json': 403, '/assets/': 404, '/%': 400 };
    for (const [path, status] of Object.entries(refused)) {
      expect([path, (await ask(path)).statusCode]).toEqual([path, status]);
    }
    // Two slashes would lead to another host.
    expect((await ask('//jack')).headers.location).toBe('/jack/');
    expect((await fetch(site, { method: 'POST' })).status).toBe(405);
    const again = (port) => run(app, ['node_modules/.bin/wheelwork-site', '--port', port]);
    await expect(again(site.port)).rejects.toThrow(/is in use. Choose another with --port/);
    await expect(again('eighty')).rejects.toThrow(/--port: "eighty" is not from 0 to 65535/);
  });
});

test('an install from a git URL builds the same package', async () => {
  const built = await appWith('from-git', `git+${await commitWorkingTree(scratch('repository'))}`);
  expect(await run(built, ['node', 'threads.js'])).toBe(`${hash} ${hash}\n`);
  const unhashed = (files) => files.map((file) => file.replace(/-[\w-]{8}(\.\w+)$/, '$1')).sort();
  expect(unhashed(installedFiles(built))).toEqual(unhashed(installedFiles(app)));
});
