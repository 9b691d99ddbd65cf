import { useMemo, useRef } from 'preact/hooks';
import { prefixed } from '../../shell/format';
import { times } from '../../shell/plane';
import { chevron, line } from './drawing';
import type { Instant } from './instant';
import type { Link } from './layout/plan';
import { powerInto } from './power';

const SPACING = 13;
const PACE_PER_MS = 0.03;
const MOST_CHEVRONS = 60;
// Less than this share of the largest flow, or than this many watts, is rounding.
const LEAST_SHARE = 1e-5;
const LEAST_POWER = 1e-9;

function chevrons({ route }: Link, sense: number, phase: number, size: number): string {
  const spacing = Math.max(SPACING, route.length / MOST_CHEVRONS);
  let path = '';
  for (let gone = size + (phase % spacing); gone < route.length; gone += spacing) {
    const { point, along } = route.at(sense > 0 ? gone : route.length - gone);
    path += chevron(point, times(along, sense), size);
  }
  return path;
}

/** The power in each link: a band whose width grows with it, and arrowheads that march its way while time runs. */
export function Flow({ links, now }: { links: Link[]; now: Instant }) {
  const paths = useMemo(() => links.map(({ route }) => line(route.points)), [links]);
  const memory = useRef({ links, peak: 0, phase: 0, at: 0 }).current;
  const powers = links.map(({ part, end }) => powerInto(part, end, now));
  const at = performance.now();
  const elapsed = now.exposure > 0 ? Math.min(50, at - memory.at) : 0;
  // The widest band stands for the recent peak, so that a falling flow is seen to fall.
  const fading = memory.links === links ? memory.peak * 0.5 ** (elapsed / 2000) : 0;
  const peak = Math.max(fading, ...powers.map(Math.abs).filter(Number.isFinite));
  Object.assign(memory, { links, peak, phase: memory.phase + elapsed * PACE_PER_MS, at });

  return (
    <g class="flow">
      {links.map((link, index) => {
        const power = powers[index] ?? 0;
        const flows = Math.abs(power) > Math.max(LEAST_POWER, LEAST_SHARE * peak);
        const width = 2.5 + (8.5 * Math.abs(power)) / peak;
        return (
          <g key={index}>
            {!link.inMesh && <path class={flows ? 'link live' : 'link'} d={paths[index]} />}
            {flows && <path class="band" d={paths[index]} stroke-width={width} />}
            {flows && <path class="arrows" d={chevrons(link, Math.sign(power), memory.phase, 1.6 + width / 5)} />}
            {flows && link.figureAt && (
              <text class="power" x={link.figureAt[0]} y={link.figureAt[1]}>
                {prefixed(Math.abs(power), 'W')}
              </text>
            )}
            {link.roleAt && (
              <text class="note" x={link.roleAt[0]} y={link.roleAt[1]}>
                {link.end.role}
              </text>
            )}
          </g>
        );
      })}
    </g>
  );
}
