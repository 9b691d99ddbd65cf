// One <wheelwork-machine> that fills a frame. The query gives its attributes, and a #run= fragment its document.
import '../element';
import { FLAG_ATTRIBUTES, TEXT_ATTRIBUTES } from '../element/attributes';
import { messageOf } from '../shell/format';
import { isLink, unpackLink } from '../shell/link';

const NOTHING = 'This address names no machine. Add ?example=jansen to it, or take one from Share on any page.';

async function elementFor({ search, hash, origin }: Location): Promise<HTMLElement> {
  const element = document.createElement('wheelwork-machine');
  const query = new URLSearchParams(search);
  for (const name of TEXT_ATTRIBUTES) if (query.has(name)) element[name] = query.get(name) ?? '';
  for (const name of FLAG_ATTRIBUTES) element[name] = query.has(name) && query.get(name) !== '0';
  if (isLink(hash)) {
    const text = JSON.stringify((await unpackLink(hash)).document);
    element.append(Object.assign(document.createElement('script'), { type: 'application/json', text }));
    element.src = element.example = '';
  } else if (!element.src && !element.example) throw new Error(NOTHING);
  // Anyone can write an address, and the site makes no outside requests.
  if (element.src && new URL(element.src, location.href).origin !== origin) {
    throw new Error(`src: ${element.src} is on another site. Put the file on this one, or use an address from Share.`);
  }
  element.addEventListener('load', () => {
    window.machine = element.machine ?? window.machine;
  });
  return element;
}

async function show(): Promise<void> {
  const { href } = location;
  const shown = await elementFor(location).catch((error) =>
    Object.assign(document.createElement('p'), { role: 'alert', textContent: messageOf(error) }),
  );
  if (href === location.href) document.querySelector('main')?.replaceChildren(shown);
}

addEventListener('hashchange', show);
show();
