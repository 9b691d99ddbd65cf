import { posix } from 'node:path';
import type { Plugin } from 'vite';

interface Destination {
  folder: string;
  label: string;
  /** The page of the manual that explains it. */
  help?: string;
}

const DESTINATIONS: Destination[] = [
  { folder: 'gearbox', label: 'Gearbox', help: 'gearbox/' },
  { folder: 'clock', label: 'Clock', help: 'clock/' },
  { folder: 'gears', label: 'Gear teeth', help: 'gears/' },
  { folder: 'jack', label: 'Jack', help: 'jack/' },
  { folder: 'motor', label: 'Arm', help: 'motor/' },
  { folder: 'linkages', label: 'Linkages', help: 'drawing/' },
  { folder: 'workbench', label: 'Workbench', help: 'workbench/' },
  { folder: 'manual', label: 'Manual' },
];

const MARKER = '<!-- navigation -->';

/** The links for the page at a path such as /clock/index.html. */
function linksFrom(path: string): string {
  const root = posix.relative(posix.dirname(path), '/') || '.';
  const here = DESTINATIONS.find(({ folder }) => path.startsWith(`/${folder}/`));
  const links = DESTINATIONS.map(({ folder, label }) => {
    const current = path === `/${folder}/index.html` ? 'page' : 'true';
    return `<a href="${root}/${folder}/"${folder === here?.folder ? ` aria-current="${current}"` : ''}>${label}</a>`;
  });
  if (here?.help) links.push(`<a class="help" href="${root}/manual/${here.help}">Help<span> for this page</span></a>`);
  return links.join('');
}

/** Puts the site's links where a page has the marker. They come as a row and as a menu, and the page's width shows one. */
export const navigation: Plugin = {
  name: 'navigation',
  transformIndexHtml: {
    order: 'pre',
    handler(html, { path }) {
      const links = linksFrom(path);
      return html.replace(
        MARKER,
        `<nav class="site-navigation" aria-label="Site">
          <div class="site-links">${links}</div>
          <details class="site-menu"><summary aria-label="Menu"></summary><div class="drop-down">${links}</div></details>
        </nav>
        <script type="module" src="/shell/site-menu.ts"></script>`,
      );
    },
  },
};
