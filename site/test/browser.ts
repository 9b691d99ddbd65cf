import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { type PreviewServer, preview } from 'vite';
import { launchChromium } from '../../tools/render/chromium.ts';
import { countGl, hasten, withIdleWorkers, withoutWebGl } from './tampering.ts';

const SITE = resolve(import.meta.dirname, '..');
const SUB_PATH = '/some/folder/';
const PATIENCE_MS = 60_000;
/** A page's machine is there, and drawn if it can be. */
export const READY = '.labels > *, .stage-failure, .paper, .bench-stage:not([data-standing=loading])';

/** The content security policy that the manual recommends. */
function policyHeader(): Record<string, string> {
  const manual = readFileSync(join(SITE, '../docs/hosting.md'), 'utf8');
  const [, name, policy] = /^(Content-Security-Policy): (.*)$/m.exec(manual);
  return { [name]: policy };
}

export interface VisitOptions extends BrowserContextOptions {
  /** Software WebGL is slow, so a test that does not need the picture does without, or has it counted and not drawn. */
  webgl?: boolean | 'counted';
  /** How many times faster the page's wall clock goes. */
  pace?: number;
  /** False leaves a page's long jobs waiting for ever. */
  workers?: boolean;
}

export const nextFrame = (page: Page) =>
  page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

/** Keys act only on a stage that is on screen, and a page learns a frame late that the focus has scrolled it there. */
export const focusStage = (page: Page) =>
  page.getByRole('application').evaluate((stage) => {
    stage.focus();
    return new Promise((seen) => {
      const observer = new IntersectionObserver(
        (entries) => entries.at(-1).isIntersecting && seen(observer.disconnect()),
      );
      observer.observe(stage);
    });
  });

/** The built site, served under a sub-path, and a Chromium to visit it with. */
export class Site {
  /** Console errors, uncaught errors, and requests that failed or left the site. */
  readonly complaints: string[] = [];
  readonly root: string;
  private readonly server: PreviewServer;
  private readonly browser: Browser;

  private constructor(server: PreviewServer, browser: Browser) {
    this.server = server;
    this.browser = browser;
    this.root = server.resolvedUrls?.local[0] ?? '';
  }

  static async start(): Promise<Site> {
    if (!existsSync(join(SITE, 'dist/index.html'))) throw new Error('Build the site first: vite build site');
    const browser = await launchChromium();
    const server = await preview({
      root: SITE,
      base: SUB_PATH,
      preview: { host: '127.0.0.1', port: 0, headers: policyHeader() },
    });
    return new Site(server, browser);
  }

  async open({ webgl = true, pace, workers = true, ...options }: VisitOptions = {}): Promise<Page> {
    const context = await this.browser.newContext({ viewport: { width: 720, height: 540 }, ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    page.on('console', (message) => message.type() === 'error' && this.complaints.push(message.text()));
    page.on('pageerror', (error) => this.complaints.push(error.message));
    page.on('request', (request) => {
      if (!request.url().startsWith(this.root)) this.complaints.push(`Left the site: ${request.url()}`);
    });
    if (webgl !== true) await page.addInitScript(webgl ? countGl : withoutWebGl);
    if (pace) await page.addInitScript(hasten, pace);
    if (!workers) await page.addInitScript(withIdleWorkers);
    return page;
  }

  /** Opens a page and waits until its machine is there, and drawn if it can be. */
  async visit(address: string, options: VisitOptions = {}): Promise<Page> {
    const page = await this.open(options);
    await page.goto(this.root + address);
    await page.locator(READY).first().waitFor({ state: 'attached' });
    // Chromium drops keys that arrive before a page's first paint.
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
    return page;
  }

  async closePages(): Promise<void> {
    for (const context of this.browser.contexts()) await context.close();
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.close();
  }
}
