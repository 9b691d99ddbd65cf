import { readFileSync } from 'node:fs';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { ClockExhibit } from '../clock/exhibit';
import { Keeper } from '../clock/keeper';
import { stageToSplit, withWheelAdded } from '../clock/wheels';
import { Bench } from '../gears/bench';
import { FIELDS, valueIn, withValue } from '../gears/design';
import { Hand } from '../jack/hand';
import { Rig as JackRig } from '../jack/rig';
import { Rig as MotorRig } from '../motor/rig';

let stored: Map<string, string>;
beforeEach(() => {
  stored = new Map();
  vi.stubGlobal('localStorage', { getItem: (key) => stored.get(key), setItem: (key, text) => stored.set(key, text) });
  vi.stubGlobal('location', { hash: '' });
  vi.stubGlobal('window', {});
  // Pages start paused.
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
});

const plain = (text: string) => text.replaceAll('\u00a0', ' ');
const said = ({ simulation }) => plain(simulation.notice.text);
const fieldOf = (label: string) => FIELDS.find((field) => field.label === label);
const enter = (bench: Bench, label: string, value: number) =>
  bench.redesign(withValue(bench.design, fieldOf(label), value));

const setThirdWheel = (keeper: Keeper, teeth: number) => keeper.recount(keeper.design.stages[2], 0, teeth);
const thirdWheelOf = ({ design }: Keeper) => design.stages[2].teeth[0];

describe('the clock', () => {
  test('has a seconds hand only while the escape axle is geared to turn in a minute', () => {
    const keeper = new Keeper();
    const hasHand = () =>
      new ClockExhibit(keeper.design)
        .nodes(true)
        .some(({ solids }) => solids.some(({ name }) => name === 'seconds_hand'));
    expect(hasHand()).toBe(true);
    setThirdWheel(keeper, 64);
    expect([hasHand(), said(keeper)]).toEqual([false, expect.stringContaining('seconds hand is left off')]);
    // 60/8 times 64/8 is 60 turns an hour.
    keeper.recount(keeper.design.stages[2], 1, 8);
    expect(hasHand()).toBe(true);
  });

  test('stays run down while a recoil pallet lifts the landed weight, until it is wound', () => {
    const keeper = new Keeper();
    keeper.rebuild({ type: 'recoil' });
    const { simulation } = keeper;
    const short = structuredClone(simulation.source);
    short.elements.weight.drop = '0.00002 m';
    keeper.open(short);
    const seen = { conditions: new Set(), landed: new Set() };
    const run = (seconds: number) => {
      for (let step = 0; step < 20 * seconds; step++) {
        simulation.stepBy(0.05);
        seen.conditions.add(keeper.condition());
        seen.landed.add(simulation.read('weight.landed'));
      }
    };
    run(30);
    keeper.remarkOn(keeper.condition());
    for (const each of Object.values(seen)) each.clear();
    keeper.push();
    expect(said(keeper)).toContain('the weight has run down');
    run(6);
    expect(seen).toEqual({ conditions: new Set(['run down']), landed: new Set([0, 1]) });
    expect(said(keeper)).toContain('The weight has landed');
    keeper.wind();
    expect(keeper.condition()).not.toBe('run down');
    expect(said(keeper)).toContain('back at the top');
    keeper.push();
    run(3);
    keeper.wind();
    run(3);
    expect(said(keeper)).not.toContain('back at the top');
  });

  test('refuses in the field’s own words, with the limits that hold on the page', () => {
    const keeper = new Keeper();
    const refused = (change) => (keeper.rebuild(change) ? 'built' : plain(keeper.refusal.text));
    // 0.5 rad is 28.648°.
    expect(refused({ lift: 40 })).toMatch(/^Not built\. Lift: 40° is out of range\. .* to 28\.64°\.$/);
    keeper.recount(keeper.design.stages[2], 1, 0);
    expect(keeper.refusal.text).toBe('Not built. Escape pinion’s leaves: 0 is out of range. It must be from 6 to 200.');
  });

  test('sets an edited design aside for the other preset', () => {
    const keeper = new Keeper();
    setThirdWheel(keeper, 64);
    keeper.startFrom('printed-clock');
    const reloaded = new Keeper();
    expect(reloaded.design.document.name).toBe('3D-printed clock');
    reloaded.kept.bringBack();
    expect([reloaded.design.document.name, thirdWheelOf(reloaded)]).toEqual(['Eight-day clock', 64]);
  });

  test('keeps the design that a new train replaces, over a reload too', () => {
    const keeper = new Keeper();
    setThirdWheel(keeper, 64);
    keeper.regear('train', 'Added.', (design) => withWheelAdded(design, stageToSplit(design)));
    // One more mesh passes on 90 %.
    expect(plain(keeper.regearing.text)).toMatch(
      /^Added\. The counts went from 96:8, .* weight went from 5\.9 kg to 6\.56 kg\.$/,
    );
    const reloaded = new Keeper();
    expect(reloaded.design.axles).toHaveLength(5);
    reloaded.kept.bringBack();
    expect([reloaded.design.axles.length, thirdWheelOf(reloaded)]).toEqual([4, 64]);
  });
});

describe('the gears', () => {
  test('keep their misalignment through an edit, or say what the new pair has no room for', () => {
    const bench = new Bench();
    bench.setVariable('distance_error', 40e-6);
    bench.setVariable('axial_offset', -2e-3);
    enter(bench, 'Crowning', 8);
    bench.simulation.stepBy(0.1);
    expect(bench.pose()).toMatchObject({ distance_error: 40e-6, axial_offset: -2e-3 });
    enter(bench, 'Width', 2);
    expect(bench.duty.misalignment.axial_offset).toBe(bench.report.table.range.axial_offset[0]);
    expect(bench.remark).toMatch(/^Axial offset went down to −0\.\d\d\smm/);
    enter(bench, 'Rated torque', 30);
    expect(plain(bench.remark)).toContain('so it is 30 N·m');
  });

  test('refuse in the field’s own words, under the stage too', () => {
    const bench = new Bench();
    enter(bench, 'Helix', 60);
    expect(bench.remark).toBe('Not built. Helix: 60° is out of range. It must be from −51.56° to 51.56°.');
    expect(said(bench)).toBe(bench.remark);
    enter(bench, 'Gear 2’s inertia', -1);
    expect(said(bench)).toMatch(/^Not built\. Gear 2’s inertia: −1 kg·m² is out of range/);
  });

  test('take from a link only what can be a pose', () => {
    const bench = new Bench();
    for (const view of [undefined, null, 7, { pose: null }, { pose: { angle: '1', twist: 1e300, other: 0 } }]) {
      bench.takeSharedPose(view);
      expect(bench.posedByHand).toBe(false);
    }
  });
});

describe('the jack', () => {
  test('has a line that is flat through throws and elastic impacts, and falls by what is lost', () => {
    const rig = new JackRig();
    const { simulation } = rig;
    const hand = new Hand(rig);
    const run = () => {
      simulation.stepBy(3);
      hand.throw([12, 5]);
      simulation.stepBy(5);
      expect(simulation.read('hits.impacts')).toBeGreaterThan(5);
      return simulation.history.of('kept');
    };
    // The plot's axis spans at least 10 J.
    expect(Math.max(...run().map(Math.abs))).toBeLessThan(0.01);
    rig.rebuild({ restitution: 0.5 });
    const last = run().at(-1);
    expect(last).toBeLessThan(-100);
    expect(last).toBeCloseTo(-simulation.read('hits.lost'), 1);
  });

  test('takes back what has ceased to be true', () => {
    const rig = new JackRig();
    const hand = new Hand(rig);
    const welcome = said(rig);
    const cases = [
      [() => rig.setLiftsBoxAlone(true), () => rig.rebuild({ jack: 100 })],
      [() => hand.throw([5, 0]), () => rig.rebuild({ jack: 4 })],
      [() => hand.take([0, 0]), () => rig.rebuild({ braked: true })],
      [() => rig.stepToImpact(), () => rig.simulation.setPaused(false)],
    ];
    for (const [cause, change] of cases) {
      cause();
      expect(said(rig)).not.toBe(welcome);
      change();
      expect(said(rig)).toBe(welcome);
    }
  });
});

describe('the motor', () => {
  test('says what its arm and flywheel are doing, and nothing that they did before', () => {
    const rig = new MotorRig();
    rig.simulation.stepBy(3);
    rig.setSwinging(true);
    expect(said(rig)).toContain('The swing turns');
    rig.setSwinging(false);
    expect(said(rig)).not.toContain('The swing turns');
    rig.setLimp(true);
    expect(said(rig)).toContain('circles');
    rig.setSpeed(0);
    rig.simulation.stepBy(3);
    expect(said(rig)).toContain('too slow');
    rig.rebuild('arm', 'kinematic');
    expect(said(rig)).toContain('not limp any more');
    rig.simulation.reset();
    expect(said(rig)).toContain('does not give way');
  });

  test('refuses in the page’s words, until a control changes', () => {
    const rig = new MotorRig();
    rig.rebuild('offAxis', '1 mm');
    expect(rig.refusal).toMatch(/^Not built\. Off axis: .* 1 mm off its axis\. At 6000 rpm [^_`]*$/);
    rig.setSpeed(1000);
    expect([rig.refusal, said(rig)]).toEqual([undefined, expect.not.stringContaining('Refused')]);
  });
});

/** For each page: an edit, and where it shows. stored/designs holds these. */
const EDITS = {
  clock: [() => new Keeper(), setThirdWheel, thirdWheelOf],
  gears: [() => new Bench(), (page, to) => enter(page, 'Width', to), (page) => valueIn(page.design, fieldOf('Width'))],
  jack: [() => new JackRig(), (page, to) => page.rebuild({ jack: to }), (page) => page.settings.jack],
  motor: [() => new MotorRig(), (page, to) => page.setSpeed(to * 50), (page) => page.setup.rpm / 50],
};

test.for(Object.keys(EDITS))('/%s/ keeps an edit over a reload, and opens its stored designs', (name) => {
  const [open, edit, shown] = EDITS[name];
  const page = open();
  const builtIn = shown(page);
  edit(page, 100);
  page.kept.startFrom();
  expect([shown(page), shown(open())]).toEqual([builtIn, builtIn]);
  edit(page, 40);
  const key = `wheelwork.design.${name}`;
  for (const text of [
    stored.get(key),
    readFileSync(new URL(`../../native_tests/stored/designs/${name}.design`, import.meta.url), 'utf8'),
  ]) {
    stored.set(key, text);
    const reloaded = open();
    expect([shown(reloaded), said(reloaded)]).toEqual([40, expect.stringContaining('from last time')]);
    reloaded.kept.bringBack();
    expect(shown(reloaded)).toBe(100);
  }
});
