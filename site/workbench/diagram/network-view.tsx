import { useContext, useMemo } from 'preact/hooks';
import { minus } from '../../shell/plane';
import { headingOf, moveTo, rectangle } from './drawing';
import { figureOf, shapeOf } from './figures/catalogue';
import { type Metal, Wheel } from './figures/wheels';
import { Flow } from './flow';
import { Instant, type Spin } from './instant';
import { CORNER, type Frame } from './layout/frames';
import type { Plan } from './layout/plan';
import type { Gear } from './layout/train';
import { Caption, Leaders, Picture, Selection } from './marks';
import { type Part, shaftAt } from './parts';
import { Consoles } from './signals';
import { meshedWith } from './teeth';

/** A final drive whose teeth have broken lets its shafts go. */
function isStripped(mesh: Part, now: Instant): boolean {
  const speed = (role: string) => now.number(shaftAt(mesh, role), 'speed');
  return Math.abs(speed('a') - Number(mesh.facts.ratio) * speed('b')) > 1e-6 * (1 + Math.abs(speed('a')));
}

export function spinsOf(gears: Gear[], now: Instant): Map<Gear, Spin> {
  if (now.swung) return swungSpins(gears, now, new Instant(now.swung.rest));
  const spins = new Map<Gear, Spin>();
  for (const gear of gears) {
    const { axle, teeth, mate } = gear;
    const driver = mate && !isStripped(mate.mesh, now) && spins.get(mate.gear);
    spins.set(
      gear,
      driver
        ? meshedWith(driver, mate.gear.teeth, teeth, headingOf(minus(axle.at, mate.gear.axle.at)))
        : now.spin(axle.shaft),
    );
  }
  return spins;
}

/** Each gear swings with its own shaft, since in some modes the teeth themselves give. */
function swungSpins(gears: Gear[], now: Instant, rest: Instant): Map<Gear, Spin> {
  const swingOf = ({ axle }: Gear) => now.spin(axle.shaft).angle - rest.spin(axle.shaft).angle;
  return new Map(
    [...spinsOf(gears, rest)].map(([gear, { angle }]) => [gear, { angle: angle + swingOf(gear), sweep: 0 }]),
  );
}

/** Each axle's gears are of one metal, and of another than their mates. */
function metalsOf(gears: Gear[]): Map<Part, Metal> {
  const metals = new Map<Part, Metal>();
  for (const { axle, teeth, mate } of gears) {
    if (!mate) continue;
    const driver = metals.get(mate.gear.axle.shaft) ?? (mate.gear.teeth < teeth ? 'steel' : 'brass');
    metals.set(mate.gear.axle.shaft, driver).set(axle.shaft, driver === 'steel' ? 'brass' : 'steel');
  }
  return metals;
}

function Gears({ gears, now }: { gears: Gear[]; now: Instant }) {
  const { selected } = useContext(Selection);
  const metals = useMemo(() => metalsOf(gears), [gears]);
  const spins = spinsOf(gears, now);
  const chosen = gears.find(({ mate }) => mate && mate.mesh.name === selected);
  return (
    <>
      {gears
        .toSorted((a, b) => a.level - b.level)
        .map((gear, index) => {
          const { axle, radius, teeth } = gear;
          return (
            <Picture key={index} part={axle.shaft} lit={gear === chosen || gear === chosen?.mate?.gear}>
              <circle class="target" cx={axle.at[0]} cy={axle.at[1]} r={radius} />
              <Wheel
                at={axle.at}
                radius={radius}
                teeth={teeth}
                spin={spins.get(gear) as Spin}
                metal={metals.get(axle.shaft) ?? 'steel'}
              />
            </Picture>
          );
        })}
    </>
  );
}

/** The boxes are drawn twice: the second time their fill covers the edges that lie within the union. */
function Outline({ frame: { assembly, pieces, bridges } }: { frame: Frame }) {
  const { selected } = useContext(Selection);
  return (
    <>
      {[assembly.name === selected ? 'frame-edge lit' : 'frame-edge', 'frame'].map((layer, index) => (
        <g key={index} class={layer}>
          {[...pieces, ...bridges].map((box, index) => (
            <rect key={index} {...rectangle(box, CORNER)} />
          ))}
        </g>
      ))}
    </>
  );
}

export function NetworkView({ plan, now }: { plan: Plan; now: Instant }) {
  const { figures, gears, links, labels, consoles, frames } = plan;
  const draw = ({ part, at, pose }: Plan['figures'][number]) => {
    const { Draw, shape } = figureOf(part);
    const { half, drop = 0 } = shape(part);
    return (
      <Picture key={part.name} part={part} transform={moveTo(at)}>
        {drop === 0 && <ellipse class="target" rx={half[0]} ry={half[1]} />}
        <Draw part={part} now={now} pose={pose} />
      </Picture>
    );
  };
  return (
    <>
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: an SVG group takes no focus. */}
      <g aria-hidden="true">
        {frames.map((frame, index) => (
          <Outline key={index} frame={frame} />
        ))}
        <Leaders labels={labels} />
        <Flow links={links} now={now}>
          {figures.filter(({ part }) => part.kind === 'pendulum').map(draw)}
          <Gears gears={gears} now={now} />
          {figures.filter(({ part }) => part.kind !== 'pendulum' && !shapeOf(part).slides).map(draw)}
        </Flow>
        {figures.filter(({ part }) => shapeOf(part).slides).map(draw)}
        <Consoles consoles={consoles} now={now} />
      </g>
      {labels.map((label, index) => (
        <Caption key={index} label={label} now={now} />
      ))}
    </>
  );
}
