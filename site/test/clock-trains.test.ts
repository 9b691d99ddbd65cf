import { describe, expect, test } from 'vitest';
import { builtIn, Machine, type MachineDocument, verdict } from 'wheelwork';
import { type Design, designOf } from '../clock/design';
import { nodesOf } from '../clock/nodes';
import { suggestionsFor, withSuggestion } from '../clock/suggestions';
import { removableAxles, stageToSplit, withWheelAdded, withWheelRemoved } from '../clock/wheels';
import { runningTimeOf } from '../clock/works';
import { plainClock, renamedClock, springClock } from './clock-documents';

const [HOUR, DAY] = [3600, 86400];

const CLOCKS = {
  brass: () => builtIn('clock'),
  printed: () => builtIn('printed-clock'),
  renamed: renamedClock,
  plain: plainClock,
  spring: springClock,
};

const designFor = (clock: string) => designOf(CLOCKS[clock]());
const added = (design: Design) => withWheelAdded(design, stageToSplit(design));
const product = (counts: number[]) => counts.reduce((whole, count) => whole * count, 1);
const meshesIn = ({ elements }: MachineDocument) =>
  Object.values(elements).filter(({ kind }) => kind === 'mesh').length;

/** The seconds in which a shaft of the running clock turns once, timed between like points of two swings. */
function timedTurn({ document, escapement }: Design, shaft: string): number {
  const machine = new Machine(document);
  machine.advanceTo(30);
  const ticks = machine.drainEvents().filter((event) => event.cause === 'landing' && event.wall === 0);
  const again = new Machine(document);
  const [from, to] = [ticks[1].at, ticks.at(-1).at];
  const [first, last] = [from, to].map((time) => {
    again.advanceTo(time);
    return again.state().elements[shaft].angle;
  });
  expect(machine.state().elements[escapement].running).toBe(true);
  return (2 * Math.PI * (to - from)) / Math.abs(last - first);
}

/** It settles at about the same swing, and has a model with hands. */
function expectToGoLike(after: Design, before: Design) {
  const [was, is] = [verdict(before.document), verdict(after.document)];
  expect(is.goes).toBe(true);
  expect(is.amplitude / was.amplitude).toBeGreaterThan(0.7);
  expect(is.amplitude / was.amplitude).toBeLessThan(1.25);
  expect(nodesOf(after.document, true).flatMap(({ solids }) => solids.map(({ name }) => name))).toContain(
    'minute_hand',
  );
  return is;
}

describe('a clock is found', () => {
  test('under any names', () => {
    const design = designFor('renamed');
    expect(design).toMatchObject({
      axles: ['part_1', 'part_2', 'part_3', 'part_4'],
      minutes: 'part_2',
      escapement: 'part_12',
      pendulum: 'part_13',
      strength: 5.9,
      sense: -1,
    });
    expect(runningTimeOf(design) / DAY).toBeCloseTo(8, 9);
  });

  test('with a spring, and with meshes that name the pinion first', () => {
    const design = designFor('spring');
    expect(design.stages.map(({ teeth }) => teeth.join(':'))).toEqual(['60:12', '96:8', '80:8']);
    expect(runningTimeOf(design) / HOUR).toBeCloseTo(6 * 5, 9);
    const machine = new Machine(design.document);
    machine.advanceTo(3);
    expect(Math.sign(machine.state().elements.crown.angle)).toBe(design.sense);
  });

  test('with a torque, whose hands go on the axle that is nearest to an hour', () => {
    // That one takes (32/12)⁴ = 50.6 minutes.
    const design = designFor('plain');
    expect([design.minutes, design.strength, runningTimeOf(design)]).toEqual(['axle_1', 0.04, undefined]);
  });

  test('within an assembly', () => {
    const assemblies = { movement: { elements: springClock().elements } };
    const design = designOf({ format: 1, assemblies, elements: { left: { kind: 'assembly', use: 'movement' } } });
    expect(design.axles).toEqual(['left.drum', 'left.hand', 'left.upper', 'left.crown']);
    expect([runningTimeOf(design) / HOUR, stageToSplit(design)]).toEqual([expect.closeTo(30, 9), undefined]);
  });

  test('and another machine is told from one', () => {
    expect(() => designOf(builtIn('jack'))).toThrow('It has no escapement');
  });
});

describe('a wheel', () => {
  test.for(['brass', 'printed', 'plain', 'spring'])('is added to the %s clock, whose hands go as before', (clock) => {
    const before = designFor(clock);
    const after = added(before);
    expect(meshesIn(after.document)).toBe(meshesIn(before.document) + 1);
    expectToGoLike(after, before);
    for (const shaft of [before.minutes, before.axles[0]]) {
      expect(timedTurn(after, shaft) / timedTurn(before, shaft)).toBeCloseTo(1, 3);
    }
  });

  test.for(['brass', 'printed', 'plain'])('is removed from the %s clock, which keeps its hours', (clock) => {
    const before = designFor(clock);
    const after = withWheelRemoved(before, removableAxles(before)[0]);
    expect(meshesIn(after.document)).toBe(meshesIn(before.document) - 1);
    expectToGoLike(after, before);
    expect(timedTurn(after, before.minutes) / timedTurn(before, before.minutes)).toBeCloseTo(1, 3);
  });

  test('is added where a count is prime, and removed again, with the ratio exact', () => {
    const document = builtIn('clock');
    document.elements.barrel_mesh.teeth = [199, 17];
    const longer = added(designOf(document));
    const shorter = withWheelRemoved(longer, 'extra');
    for (const { stages } of [longer, shorter]) {
      const slow = stages.slice(0, -2).map(({ teeth }) => teeth);
      expect(17 * product(slow.map(([wheel]) => wheel))).toBe(199 * product(slow.map(([, pinion]) => pinion)));
    }
  });

  test('stays where no pair could take over its ratio', () => {
    // Even with 90 teeth on the escape wheel, half seconds need 40 to 1.
    expect(() => withWheelRemoved(designFor('spring'), 'upper')).toThrow('more than 200 teeth');
  });

  test('that carries a hand or anything else is not offered for removal', () => {
    const document = builtIn('clock');
    expect(removableAxles(designOf(document))).toEqual(['third']);
    document.elements.drag = { kind: 'brake', on: 'third', capacity: 1e-5 };
    expect(removableAxles(designOf(document))).toEqual([]);
  });
});

describe('a suggestion', () => {
  const BEATS = [
    [1, 4],
    [1, 2],
    [2, 3],
    [7, 10],
    [3, 4],
    [1, 1],
    [5, 4],
    [2, 1],
  ];

  test.for(BEATS)('for a beat of %i/%i s has whole counts that make an hour', ([seconds, beats]) => {
    for (const clock of ['brass', 'plain']) {
      const found = suggestionsFor(designFor(clock), { beat: seconds / beats });
      expect(found.length).toBeGreaterThan(0);
      for (const { fast, escapeTeeth, length } of found) {
        const [wheels, pinions] = [0, 1].map((role) => product(fast.map((pair) => pair[role])));
        expect(2 * escapeTeeth * wheels * seconds).toBe(HOUR * pinions * beats);
        expect(fast.flat().every((count) => Number.isInteger(count) && count >= 6 && count <= 200)).toBe(true);
        // The circular error shortens it by under a thousandth.
        expect(length / (9.81 * (seconds / beats / Math.PI) ** 2)).toBeCloseTo(0.9995, 3);
      }
    }
  });

  test('is Derham’s own train for a second and eight days', () => {
    const [{ slow, fast, escapeTeeth }] = suggestionsFor(designFor('brass'), { beat: 1, runningTime: 8 * DAY });
    expect([...slow, ...fast, escapeTeeth].flat()).toEqual([96, 8, 60, 8, 56, 7, 30]);
  });

  test('has the nearest beat where no counts give the wanted one, and the hour is still exact', () => {
    const [{ fast, escapeTeeth, beat }] = suggestionsFor(designFor('brass'), { beat: 0.7331 });
    expect(beat).toBeCloseTo(0.7331, 3);
    expect(2 * escapeTeeth * beat * product(fast.map(([wheel, pinion]) => wheel / pinion))).toBeCloseTo(HOUR, 8);
  });

  test.for([
    ['brass', 0.75, 30],
    ['brass', 0.25, 8],
    ['brass', 2, 1],
    ['printed', 0.5, 8],
    ['spring', 0.4, 8],
    ['plain', 1, undefined],
  ] as const)('gives the %s clock a beat of %f s for %s days', ([clock, beat, days]) => {
    const before = designFor(clock);
    const [suggestion] = suggestionsFor(before, { beat, runningTime: days && days * DAY });
    const after = withSuggestion(before, suggestion);
    const { run_time } = expectToGoLike(after, before);
    expect(timedTurn(after, before.minutes) / HOUR).toBeCloseTo(1, 2);
    if (days === undefined) return expect(run_time).toBeUndefined();
    // A spring's six turns are counted, since the clock stops before it is slack.
    const lasts = clock === 'spring' ? 6 * timedTurn(after, 'drum') : run_time;
    expect(lasts / DAY / days).toBeGreaterThan(0.998);
    expect(lasts / DAY / days).toBeLessThan(1.05);
  });
});
