import { useMemo } from 'preact/hooks';
import { LinkageDrawing } from '../../shell/linkage/drawing';
import { boundsOf } from '../../shell/linkage/shapes';
import { unassembledOf } from '../../shell/linkage/unassembled';
import { EXAMPLES, type Example } from '../examples';

// Each is drawn at this size in pixels and then shrunk, so that its pins and marks shrink with it.
const SIZE = 110;
const BOX = SIZE + 36;

function Miniature({ example }: { example: Example }) {
  const { linkage, poses } = unassembledOf(example.document);
  const [[left, bottom], [right, top]] = boundsOf(linkage, poses);
  const scale = SIZE / Math.max(right - left, top - bottom);
  const corner = [((left + right) * scale - BOX) / 2, (-(top + bottom) * scale - BOX) / 2];
  return (
    <svg viewBox={[...corner, BOX, BOX].join(' ')} aria-hidden="true">
      <LinkageDrawing linkage={{ ...linkage, loads: [] }} poses={poses} scale={scale} />
    </svg>
  );
}

/** The examples as pictures. The list of examples offers the same, so the keyboard passes these by. */
export function Gallery({ chosen, onChoose }: { chosen?: Example; onChoose(id: string): void }) {
  const miniatures = useMemo(() => EXAMPLES.map((example) => <Miniature key={example.id} example={example} />), []);
  return (
    <div class="gallery">
      {EXAMPLES.map(({ id, title }, index) => (
        <button
          type="button"
          key={id}
          title={title}
          aria-label={title}
          aria-pressed={id === chosen?.id}
          tabIndex={-1}
          onClick={() => onChoose(id)}
        >
          {miniatures[index]}
        </button>
      ))}
    </div>
  );
}
