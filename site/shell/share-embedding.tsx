import { CopyField } from './copy-field';
import { type Recording, withoutTables, workbenchAddress } from './link';

export interface Embedded {
  recording: Recording;
  fragment: string;
  /** The element's `view` and `speed`, and the paths of its `plot`. */
  shown?: { view?: string; speed?: number; plots?: string[] };
}

// A frame of 600 by 400 has room for no more.
const MOST_FRAMED_PLOTS = 2;

const escaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

function attributesOf({ shown = {} }: Embedded, mostPlots?: number): [name: string, value: string][] {
  const { view, speed = 1, plots } = shown;
  const attributes = { view, plot: plots?.slice(0, mostPlots).join(), speed: speed !== 1 && +speed.toPrecision(3) };
  return Object.entries(attributes).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
}

function tagOf(embedded: Embedded, script: URL): string {
  const attributes = attributesOf(embedded).map(([name, value]) => ` ${name}="${escaped(value)}"`);
  // Within a script, only "<" can begin an end tag or a comment. JSON has it only in texts, where it may be escaped.
  const json = JSON.stringify(withoutTables(embedded.recording.document)).replaceAll('<', '\\u003c');
  return `<script type="module" src="${escaped(script.href)}"></script>
<wheelwork-machine${attributes.join('')} autoplay>
  <script type="application/json">${json}</script>
</wheelwork-machine>`;
}

/** The ways to put a run into another page. */
export function Embedding(embedded: Embedded) {
  const { recording, fragment } = embedded;
  const inSite = (path: string) => new URL(`../${path}`, workbenchAddress());
  const query = new URLSearchParams([...attributesOf(embedded, MOST_FRAMED_PLOTS), ['autoplay', '1']]);
  const address = inSite(`embed/?${query}${fragment}`).href;
  const title = escaped(recording.document.name || 'A machine');
  const size = 'width="600" height="400" style="max-width: 100%; border: 0" loading="lazy"';
  return (
    <>
      <h3>In your own page</h3>
      <p>
        Paste either into your HTML, and it plays this run from its start. The frame works in any page, and shows{' '}
        <a href={address} target="_blank" rel="noopener">
          this address
        </a>
        .
      </p>
      <CopyField
        label="Frame"
        text={`<iframe src="${escaped(address)}" title="${title}" ${size}></iframe>`}
        wrap="off"
      />
      <p class="before-tag">The tag fits in with your page, and your scripts can drive its machine.</p>
      <CopyField label="Tag" text={tagOf(embedded, inSite('element/element.js'))} wrap="off" />
      <p class="footnote">
        Its script comes from this site, whose server must allow that with CORS. Or serve your own{' '}
        <a href={inSite('manual/embedding/').href}>copy of the script</a>.
      </p>
    </>
  );
}
