import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium } from 'playwright-core';

const UNWANTED_FEATURES = [
  // Each new context would load the address bar's own two web pages, which cost as much as one of ours.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // This list replaces Playwright's. These of its entries keep the browser off the network, and its painting prompt.
  'AimEnabled',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
  'DestroyProfileOnBrowserClose',
  'PaintHolding',
];

const QUIET = [
  `--disable-features=${UNWANTED_FEATURES.join(',')}`,
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--disable-smooth-scrolling',
];

/** `system` is the machine's OpenGL: its graphics card, or else Mesa's llvmpipe. SwiftShader comes with Chromium. */
const GRAPHICS = {
  // Only WebGL goes through it, since Chromium draws a page faster by itself than through llvmpipe.
  system: [
    '--use-angle=gl-egl',
    '--ignore-gpu-blocklist',
    '--enable-gpu',
    '--disable-gpu-compositing',
    '--disable-gpu-rasterization',
  ],
  swiftshader: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
};

function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = ['chromium', 'chromium-browser'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!found) throw new Error('Put chromium on PATH, or name a Chromium or Chrome program in CHROMIUM.');
  return found;
}

function launch(graphics: keyof typeof GRAPHICS): Promise<Browser> {
  // A 4K frame in software takes long enough for the watchdog to take it for a hang.
  const args = [...GRAPHICS[graphics], ...QUIET, '--disable-gpu-watchdog'];
  return chromium.launch({
    executablePath: findChromium(),
    args,
    env: { EGL_PLATFORM: 'surfaceless', ...process.env },
  });
}

async function hasWebGl(browser: Browser): Promise<boolean> {
  const page = await browser.newPage();
  const works = await page.evaluate(() => document.createElement('canvas').getContext('webgl2') !== null);
  await page.context().close();
  return works;
}

/** Headless, with the faster graphics that works, unless WHEELWORK_GRAPHICS is `swiftshader`. */
export async function launchChromium(): Promise<Browser> {
  if (process.env.WHEELWORK_GRAPHICS !== 'swiftshader') {
    const browser = await launch('system');
    if (await hasWebGl(browser)) return browser;
    await browser.close();
  }
  return launch('swiftshader');
}
