import { minus, type Vector } from '../../../shell/plane';
import { headingOf, line, polar, rotation } from '../drawing';
import { between, clamp, range, type Spin, STILL, scaled, TURN } from '../instant';
import { wheelRadius } from '../layout/train';
import { type Part, shaftAt, teethOf } from '../parts';
import { canDraw, meshedWith } from '../teeth';
import { beltPath } from './belt';
import type { Figure, FigureProps, Shape } from './figure';
import { Drum, RING_RIM, Ring, Rod, Turning, Wheel } from './wheels';

const BELT_GAP = 12;

/** Without teeth, wheels that turn against each other roll, and those that turn together have a belt. */
function pairOf(mesh: Part) {
  const counts = teethOf(mesh);
  const ratio = clamp(counts ? counts[1] / counts[0] : Math.abs(Number(mesh.facts.ratio)), 1 / 32, 32);
  const internal = !!counts && mesh.settings.internal === true;
  const belt = !counts && Number(mesh.facts.ratio) > 0;
  const teeth = counts && canDraw(counts) && !(internal && ratio === 1) ? counts : undefined;
  const large = teeth ? 0.85 * wheelRadius(Math.max(...teeth)) : 30;
  const small = Math.max(teeth ? 0 : 4, large * Math.min(ratio, 1 / ratio));
  const [a, b] = ratio > 1 ? [small, large] : [large, small];
  const distance = internal ? large - small : a + b + (belt ? BELT_GAP : 0);
  const margin = internal ? RING_RIM : 5;
  const carried = !!shaftAt(mesh, 'housing');
  // A carried pair goes round the axle of its ring, or else of `a`.
  const left = internal ? (a > b ? 0 : -distance) : carried ? 0 : (a - b - distance) / 2;
  const across = Math.max(a - left, left + distance + b) + margin;
  const half: Vector = [across, carried ? across : large + margin];
  return {
    teeth,
    a,
    b,
    internal,
    belt,
    carried,
    half,
    centres: [
      [left, 0],
      [left + distance, 0],
    ] as [Vector, Vector],
  };
}

/** A mesh that is no part of a train. Its gears are second pictures of its two shafts. */
export const mesh: Figure = {
  shape(part): Shape {
    const { half, centres, carried, internal, a, b } = pairOf(part);
    if (!carried && !internal)
      return { half, axial: true, ports: { a: { at: centres[0], reach: 4 }, b: { at: centres[1], reach: 4 } } };
    const port = (y: number) => ({ at: [0, y] as Vector, reach: Math.sqrt(half[0] ** 2 - y * y), named: true });
    if (carried) return { half, ports: { a: port(0), b: port(0.5 * half[1]), housing: port(-0.5 * half[1]) } };
    const [ring, pinion] = [port(0), { at: centres[a > b ? 1 : 0], reach: 4 }];
    return {
      half,
      ports: a > b ? { a: { ...ring, named: false }, b: pinion } : { a: pinion, b: { ...ring, named: false } },
    };
  },
  Draw({ part, now, pose }) {
    const { teeth, a, b, internal, belt, carried, centres, half } = pairOf(part);
    const housing = now.spin(shaftAt(part, 'housing'));
    const [from, to] = centres.map((centre) => (carried ? polar(centre[0], housing.angle) : pose.place(centre))) as [
      Vector,
      Vector,
    ];
    const ringIsB = internal && b > a;
    const toward = { ...headingOf(ringIsB ? minus(from, to) : minus(to, from)), sweep: housing.sweep };
    // The heading must not wrap as the housing goes round.
    if (carried) toward.angle = housing.angle + (ringIsB ? Math.PI : 0);
    const first = now.spin(shaftAt(part, 'a'));
    const second = teeth ? meshedWith(first, teeth[0], teeth[1], toward, internal) : now.spin(shaftAt(part, 'b'));
    const [A, B] = [internal && !ringIsB ? Ring : Wheel, ringIsB ? Ring : Wheel];
    return (
      <g>
        {carried && <circle class="bath" r={half[0]} />}
        {belt && <path class="belt" d={beltPath(from, to, a + 1, b + 1)} />}
        <A at={from} radius={a} teeth={teeth?.[0]} spin={first} metal={a > b ? 'brass' : 'steel'} />
        <B at={to} radius={b} teeth={teeth?.[1]} spin={second} metal={a > b ? 'steel' : 'brass'} />
        {carried && <path class="carrier" d={line([from, to])} />}
      </g>
    );
  },
};

const RING_RADIUS = 56;

/** The gears of a planetary set where their teeth fit. Without a whole number of teeth for the planets, they roll. */
export function planetarySet([sunTeeth, ringTeeth]: [number, number], sun: Spin, carrier: Spin) {
  const planetTeeth = (ringTeeth - sunTeeth) / 2;
  const toothed = Number.isInteger(planetTeeth) && canDraw([sunTeeth, planetTeeth, ringTeeth]);
  const sunRadius = RING_RADIUS * clamp(sunTeeth / ringTeeth, 0.03, 0.92);
  const planetRadius = (RING_RADIUS - sunRadius) / 2;
  const count = 1.1 * planetRadius + 2 < (sunRadius + planetRadius) * Math.sin(Math.PI / 3) ? 3 : 2;
  // A planet fits both gears only at a multiple of this angle.
  const notch = TURN / (sunTeeth + ringTeeth);
  const planets = range(count).map((index) => {
    const offset = (index * TURN) / count;
    const place = { ...carrier, angle: carrier.angle + (toothed ? notch * Math.round(offset / notch) : offset) };
    const spin = toothed
      ? meshedWith(sun, sunTeeth, planetTeeth, place)
      : meshedWith(sun, sunRadius, planetRadius, place);
    return { place, spin };
  });
  const [first = { spin: STILL, place: STILL }] = planets;
  const ring = toothed ? meshedWith(first.spin, planetTeeth, ringTeeth, first.place, true) : undefined;
  return { sunRadius, planetRadius, planetTeeth: toothed ? planetTeeth : undefined, planets, ring };
}

export const planetary: Figure = {
  shape(part) {
    const { sunRadius, planetRadius } = planetarySet(teethOf(part) ?? [1, 2], STILL, STILL);
    const outside = RING_RADIUS + RING_RIM;
    return {
      half: [outside, outside],
      round: true,
      ports: {
        sun: { at: [0, 0], reach: 4, named: true },
        carrier: { at: [0, -sunRadius - planetRadius], named: true },
        ring: { at: [0, 0.62 * outside], reach: 0.78 * outside, named: true },
      },
    };
  },
  Draw({ part, now }) {
    const teeth = teethOf(part) ?? [1, 2];
    const [sun, carrier] = [now.spin(shaftAt(part, 'sun')), now.spin(shaftAt(part, 'carrier'))];
    const { sunRadius, planetRadius, planetTeeth, planets, ring } = planetarySet(teeth, sun, carrier);
    const orbit = sunRadius + planetRadius;
    return (
      <g>
        <Ring
          radius={RING_RADIUS}
          teeth={ring && teeth[1]}
          spin={ring ?? now.spin(shaftAt(part, 'ring'))}
          metal="steel"
        />
        <Wheel radius={sunRadius} teeth={ring && teeth[0]} spin={sun} metal="steel" />
        <g class="brass">
          <Turning spin={carrier} count={planets.length} blur={[sunRadius, RING_RADIUS]}>
            {planets.map(({ place, spin }, index) => (
              <Wheel
                key={index}
                at={polar(orbit, place.angle - carrier.angle)}
                radius={planetRadius}
                teeth={planetTeeth}
                spin={{ ...spin, angle: spin.angle - carrier.angle }}
                metal="brass"
              />
            ))}
          </Turning>
        </g>
        <circle class="carrier" r={orbit} />
      </g>
    );
  },
};

const SIDE_TEETH = 16;
const PINION_TEETH = 10;

/** As the carrier sees it: the pinion turns only while the two sides differ. */
function Differential({ part, now, pose }: FigureProps) {
  const lead = scaled(between(now.spin(shaftAt(part, 'right')), now.spin(shaftAt(part, 'left'))), 0.5);
  const carrier = now.spin(shaftAt(part, 'carrier'));
  return (
    <g transform={pose.transform}>
      <rect class="cage" x={-29} y={-29} width={58} height={58} rx={9} />
      <g transform={rotation(-Math.PI / 2)}>
        {[-1, 1].map((side) => (
          <g key={side}>
            <Rod from={20 * side} to={44 * side} />
            <Drum
              from={12 * side}
              to={22 * side}
              radius={17}
              endRadius={23}
              spin={scaled(lead, side)}
              metal="steel"
              lines={SIDE_TEETH}
            />
          </g>
        ))}
        <Drum from={-36} to={-29} radius={33} endRadius={37} spin={carrier} metal="brass" lines={20} />
      </g>
      <Wheel radius={12.5} teeth={PINION_TEETH} spin={scaled(lead, SIDE_TEETH / PINION_TEETH)} metal="brass" />
    </g>
  );
}

export const differential: Figure = {
  shape: () => ({
    half: [38, 46],
    ports: { carrier: { at: [-30, 0] }, left: { at: [0, -44] }, right: { at: [0, 44] } },
  }),
  Draw: Differential,
};
