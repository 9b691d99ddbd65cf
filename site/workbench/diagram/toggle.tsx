import type { Vector } from '../../shell/plane';
import { moveTo } from './drawing';

/** The sign that opens an assembly, or closes it. */
export function Toggle({ at, open }: { at: Vector; open?: boolean }) {
  return (
    <g class="toggle" transform={moveTo(at)}>
      <circle r={7.5} />
      <path d={open ? 'M-3.5 0h7' : 'M-3.5 0h7M0-3.5v7'} />
    </g>
  );
}
