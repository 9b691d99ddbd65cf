import type { Page } from 'playwright-core';
import type { Site, VisitOptions } from './browser.ts';

/** A wheel that gains push/size rad/s in each second: at first 3. `push` is live, and `size` needs a new machine. */
export const WHEEL = {
  format: 1,
  parameters: { push: { value: '6 N*m', min: 0, max: '20 N*m', about: 'Push' }, size: 2 },
  elements: { wheel: { kind: 'shaft', inertia: '=size' }, hand: { kind: 'torque', on: 'wheel', torque: '=push' } },
};

export const tag = (attributes: string, document?: object | string): string => {
  const text = typeof document === 'object' ? JSON.stringify(document) : document;
  return `<wheelwork-machine ${attributes}>${text ? `<script type="application/json">${text}</script>` : ''}</wheelwork-machine>`;
};

/** Opens a plain page with this HTML, and other `files` beside it. It notes the elements' events and its own errors in `window.heard`. */
export async function openLesson(site: Site, html: string, options: VisitOptions = {}, files = {}): Promise<Page> {
  const page = await site.open({ webgl: false, ...options });
  const listen = `<script>
    window.heard = [];
    for (const type of ['load', 'error']) {
      const note = ({ target, message }) => target.localName === 'wheelwork-machine' && heard.push(message ?? type);
      document.addEventListener(type, note, true);
    }
    addEventListener('error', ({ message }) => heard.push(message));
  </script>`;
  const served = {
    ...files,
    'index.html': `<!doctype html><html lang="en"><meta charset="utf-8"><title>A lesson</title><link rel="icon" href="data:,">${listen}${html}`,
  };
  await page.route(`${site.root}lesson/**`, (route) => {
    const name = route.request().url().split('/lesson/')[1];
    return route.fulfill({ status: name in served ? 200 : 404, contentType: 'text/html', body: served[name] });
  });
  await page.goto(`${site.root}lesson/index.html`);
  return page;
}

/** Waits for the first element's machine, and gives one of its numbers. */
export async function readElement(page: Page, path: string): Promise<number> {
  await page.waitForFunction(() => document.querySelector('wheelwork-machine')?.machine);
  return page
    .locator('wheelwork-machine')
    .first()
    .evaluate(({ machine }, watched) => machine.watch([watched])()[0], path);
}
