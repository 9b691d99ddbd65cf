import type { ComponentChildren } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { prefixed } from '../../shell/format';
import { times } from '../../shell/plane';
import { chevron, line, moveTo } from './drawing';
import type { Instant } from './instant';
import type { Link } from './layout/plan';

const SPACING = 14;
const PACE_PER_MS = 0.03;
const HALF_LIFE_MS = 3000;
const MOST_CHEVRONS = 60;
// Less than this share of the largest flow, or than this many watts, is rounding.
const LEAST_SHARE = 1e-5;
const LEAST_POWER = 1e-9;
// A network whose largest flow would be written as 0 W is at rest.
const LEAST_PEAK = 1e-6;

function chevrons({ route }: Link, sense: number, phase: number, size: number): string {
  const spacing = Math.max(SPACING, route.length / MOST_CHEVRONS);
  let path = '';
  for (let gone = size + (phase % spacing); gone < route.length; gone += spacing) {
    const { point, along } = route.at(sense > 0 ? gone : route.length - gone);
    path += chevron(point, times(along, sense), size);
  }
  return path;
}

/**
 * The power in each link: under the children a band whose width grows with it, and over them arrowheads that march its
 * way while time runs.
 */
export function Flow({ links, now, children }: { links: Link[]; now: Instant; children: ComponentChildren }) {
  const paths = useMemo(() => links.map(({ route }) => line(route.points)), [links]);
  const memory = useRef({ links, peak: 0, phase: 0, at: 0 }).current;
  const powers = links.map(({ end }) => now.powerInto(end));
  const at = performance.now();
  const elapsed = now.exposure > 0 ? Math.min(50, at - memory.at) : 0;
  // The widest band stands for the recent peak, so that a falling flow is seen to fall.
  const fading = memory.links === links ? memory.peak * 0.5 ** (elapsed / HALF_LIFE_MS) : 0;
  const peak = Math.max(fading, ...powers.map(Math.abs).filter(Number.isFinite));
  Object.assign(memory, { links, peak, phase: memory.phase + elapsed * PACE_PER_MS, at });

  const flows = links.map((link, index) => {
    const power = powers[index] ?? 0;
    const live = peak >= LEAST_PEAK && Math.abs(power) > Math.max(LEAST_POWER, LEAST_SHARE * peak);
    return { link, power, live, path: paths[index], width: 3 + (9 * Math.abs(power)) / peak };
  });
  const arrows = flows.map(({ link, power, live, width }) =>
    live ? chevrons(link, Math.sign(power), memory.phase, 1.4 + width / 6) : '',
  );
  return (
    <>
      <g class="flow">
        <path class="link" d={flows.map(({ link, live, path }) => (live || link.inMesh ? '' : path)).join('')} />
        {flows.map(
          ({ live, path, width }, index) =>
            live && <path key={index} class="band" d={path} stroke-width={width.toFixed(1)} />,
        )}
      </g>
      {children}
      <g class="flow">
        <path class="arrows" d={arrows.join('')} />
        {flows.map(({ link: { figureAt, roleAt, end }, power, live }, index) => (
          <g key={index}>
            {live && figureAt && (
              <g class="power" transform={moveTo(figureAt)}>
                <rect x={-22} y={-7} width={44} height={14} rx={4} />
                <text>{prefixed(Math.abs(power), 'W')}</text>
              </g>
            )}
            {roleAt && (
              <text class="note" x={roleAt[0]} y={roleAt[1]}>
                {end.role}
              </text>
            )}
          </g>
        ))}
      </g>
    </>
  );
}

export function FlowKey() {
  return (
    <p>
      <svg viewBox="0 0 30 10" width={30} height={10} aria-hidden="true">
        <path class="band" d="M0 5h30" stroke-width={10} />
        <path class="arrows" d={[10, 23].map((x) => chevron([x, 5], [1, 0], 3)).join('')} />
      </svg>
      Power: the wider, the more
    </p>
  );
}
