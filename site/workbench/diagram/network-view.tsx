import { useContext } from 'preact/hooks';
import { minus } from '../../shell/plane';
import { headingOf, moveTo } from './drawing';
import { figureOf } from './figures/catalogue';
import { Wheel } from './figures/wheels';
import { Flow } from './flow';
import type { Instant, Spin } from './instant';
import type { Plan } from './layout/plan';
import type { Gear } from './layout/train';
import { Caption, Leaders, Picture, Selection } from './marks';
import { type Part, shaftAt } from './parts';
import { meshedWith } from './teeth';

/** A final drive whose teeth have broken lets its shafts go. */
function isStripped(mesh: Part, now: Instant): boolean {
  const speed = (role: string) => now.number(shaftAt(mesh, role), 'speed');
  return Math.abs(speed('a') - Number(mesh.facts.ratio) * speed('b')) > 1e-6 * (1 + Math.abs(speed('a')));
}

export function spinsOf(gears: Gear[], now: Instant): Map<Gear, Spin> {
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

export function NetworkView({ plan: { figures, gears, links, labels }, now }: { plan: Plan; now: Instant }) {
  const { selected } = useContext(Selection);
  const spins = spinsOf(gears, now);
  const matesOf = (gear: Gear) =>
    gears.flatMap((other) =>
      other.mate?.gear === gear ? { ...other.mate, gear: other } : other === gear ? (gear.mate ?? []) : [],
    );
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
        {figures.filter(({ part }) => part.kind === 'pendulum').map(draw)}
        {gears
          .toSorted((a, b) => a.level - b.level)
          .map((gear, index) => {
            const mates = matesOf(gear);
            const small = mates.some((mate) => mate.gear.teeth > gear.teeth);
            return (
              <Picture key={index} part={gear.axle.shaft} lit={mates.some(({ mesh }) => mesh.name === selected)}>
                <circle class="target" cx={gear.axle.at[0]} cy={gear.axle.at[1]} r={gear.radius} />
                <Wheel
                  at={gear.axle.at}
                  radius={gear.radius}
                  teeth={gear.teeth}
                  spin={spins.get(gear) as Spin}
                  metal={small ? 'steel' : 'brass'}
                />
              </Picture>
            );
          })}
        {figures.filter(({ part }) => part.kind !== 'pendulum').map(draw)}
        <Leaders labels={labels} />
        <Flow links={links} now={now} />
      </g>
      {labels.map((label) => (
        <Caption key={label.part.name} label={label} now={now} />
      ))}
    </>
  );
}
