import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Machine } from 'wheelwork';
import { type Bench, setUpBench } from '../gearbox/bench';
import { COURSES } from '../gearbox/cornering';
import { builtInDesign, gearboxDocument, plainBox, withGears } from '../gearbox/design';
import { inTablesWords } from '../gearbox/fields';
import { sheetOf } from '../gearbox/life/facts';
import { Life } from '../gearbox/life/life';
import { runLifeTest } from '../gearbox/life/rig';
import { SCENES } from '../gearbox/life/scenes';
import { trialOf } from '../gearbox/life/trial';
import { Tape } from '../shell/tape';
import { RPM } from './driving.ts';
import { withIdleWorkers } from './tampering.ts';

let simulation: Bench['simulation'];
let driver: Bench['driver'];
let workshop: Bench['workshop'];
let picture: Bench['picture'];
let life: Life;

beforeEach(() => {
  vi.stubGlobal('window', globalThis);
  vi.stubGlobal('matchMedia', () => ({ matches: false }));
  withIdleWorkers();
  const bench = setUpBench();
  ({ simulation, driver, workshop, picture } = bench);
  life = new Life(bench);
});

afterEach(() => vi.unstubAllGlobals());

const read = (path) => simulation.machine.watch([path])()[0];
const play = (name) => life.play(SCENES.find(({ label }) => label === name));
const edited = (pair, change) => ({ ...builtInDesign(), [pair]: { ...builtInDesign()[pair], ...change } });
const OTHER_THIRD = edited(3, { teeth: [28, 37] });
const nineGears = () => [6, 7, 8, 9].reduce((design) => withGears(design, 1), builtInDesign());

async function stripSecond() {
  play('Overload');
  simulation.stepBy(4);
  await Promise.resolve();
  expect([simulation.speed, simulation.notice.text]).toEqual([1 / 100, expect.stringContaining('stripped')]);
}

test('the end of a scene gives back the pace, the colours and the view, but not those that the reader chose', async () => {
  const settings = () => [simulation.speed, life.showsHeat, picture.view];
  await stripSecond();
  simulation.reset();
  expect(settings()).toEqual([1, false, 'cutaway']);

  play('Low oil');
  play('Grinding');
  expect(settings()).toEqual([1, true, 'synchroniser']);
  picture.show('exploded');
  simulation.setSpeed(1 / 5);
  simulation.reset();
  expect(settings()).toEqual([1 / 5, false, 'exploded']);
});

test('the controls move with a scene’s script', () => {
  play('Overload');
  expect([driver.clutchDown, driver.rpm]).toEqual([true, 5000]);
  simulation.stepBy(3.1);
  expect(driver.clutchDown).toBe(false);
});

test('an edit leaves every control where it stood, and its recording replays to the same bits', () => {
  driver.setRealEngine(true);
  driver.setClutchDown(true);
  driver.setPedal('throttle', 0.4);
  driver.setPedal('brake', 0.2);
  driver.steer(COURSES[1]);
  driver.setOil(0.5);
  simulation.stepBy(0.5);
  workshop.rebuild(OTHER_THIRD);
  simulation.stepBy(0.1);
  const paths = ['clutch.engagement', 'throttle.value', 'brake.value', 'grip_left.engagement'];
  expect([...paths, 'models.gearbox.life.oil.level'].map(read)).toEqual([0, 0.4, 0.2, 1, 0.5]);
  const { elements, hash, time } = simulation.machine.state();
  expect(elements.engine.mode).toBe('torque');
  const controls = { realEngine: true, clutchDown: true, pedals: { throttle: 0.4, brake: 0.2 }, course: COURSES[1] };
  expect(driver).toMatchObject(controls);

  const tape = new Tape(simulation.machine.document(), time);
  simulation.reset();
  expect(driver).toMatchObject({ realEngine: false, clutchDown: false, course: COURSES[2] });
  expect(workshop.adoptShared(tape.start)).toBe(true);
  simulation.play(tape);
  simulation.stepBy(1);
  expect(simulation.machine.state().hash).toBe(hash);
  expect(driver).toMatchObject(controls);
});

test('an edit ends the warning of a stripped gear, and says when it takes away the gear that was in', async () => {
  await stripSecond();
  workshop.rebuild(OTHER_THIRD);
  expect([simulation.speed, simulation.notice.tone]).toEqual([1, 'news']);
  play('Low oil');
  workshop.rebuild(withGears(OTHER_THIRD, -1));
  expect(simulation.notice.text).toContain('It has no fifth, so it is in neutral');
});

test('taking back a refused number leaves the run alone', () => {
  const { machine } = simulation;
  workshop.rebuild(edited(1, { module: 9 }));
  expect(simulation.notice.text).toContain('not built');
  workshop.dropDraft();
  expect(simulation.notice.text).not.toContain('not built');
  expect([workshop.refusal, workshop.draft]).toEqual([undefined, builtInDesign()]);
  expect(simulation.machine).toBe(machine);
});

test('refusals and warnings name the table’s fields, and no remedy that it lacks', () => {
  const wordsFor = (pair, change) => {
    workshop.rebuild(edited(pair, change));
    const message = workshop.refusal ?? simulation.machine.report().warnings[0];
    return inTablesWords(message, workshop.draft).replaceAll('\u00a0', ' ');
  };
  expect(wordsFor(2, { module: 500 })).toMatch(/^Module of second: 500 mm is .* \d+ mm\.$/);
  expect(wordsFor('R', { teeth: [14, 37.5, 45] })).toMatch(/^Teeth of .*reverse: /);
  expect(wordsFor(1, { teeth: [22, 50] })).toMatch(/^First gear: 22 and 50 teeth .* at least 79\.2 mm/);
  for (const pair of [1, 'R', 'final_drive']) {
    const { teeth } = builtInDesign()[pair];
    for (const count of [0, 3, 6, 9, 1e9]) {
      const words = wordsFor(pair, { teeth: teeth.with(0, count) });
      expect(words).not.toMatch(/elements|spec|_|\*|\bdeg\b|\bshift\b|backlash/);
    }
  }
});

test('the worn box meets the air as a new one does', () => {
  life.startTest();
  life.test.stop();
  const plain = new Machine(gearboxDocument({ speed: read('flywheel.speed') })).state().elements;
  expect(read('road_load_L.torque')).toBeCloseTo(plain.road_load_L.torque, 9);
  expect(read('models.gearbox.life.airSpeed')).toBeCloseTo(read('car.road_speed'), 9);
});

test('every gear is tested at the design torque, and so slowly that the air leaves the brakes some of it', () => {
  const box = plainBox(nineGears());
  for (const gear of ['R', 1, 5, 9]) {
    const { document, speed } = trialOf(box, gear);
    const machine = new Machine(document);
    machine.step(0.1);
    expect(machine.state().elements.gearbox.input_torque).toBeCloseTo(130, 0);
    expect(speed < 4199 * RPM).toBe(gear === 9);
  }
});

test('the life test in reverse pits reverse, when the sizing sheet says', () => {
  workshop.adoptShared(gearboxDocument({ gear: 'R' }));
  life.startTest();
  expect(life.test.report).toContain('in reverse gear');
  const trial = trialOf(workshop.document, 'R');
  const { failures } = [...runLifeTest(new Machine(trial.document), trial)].at(-1).read();
  expect(failures.at(-1)).toMatchObject({ part: 'R', mode: 'pitting' });
  expect(failures.at(-1).at / sheetOf(simulation.machine).pairs.R.pitting_life).toBeCloseTo(1, 1);
});

test('the life test shows its brake, and any control or a pause stops it', () => {
  const acts = [
    () => driver.setClutchDown(true),
    () => driver.setOil(0.5),
    () => simulation.setPaused(true),
    () => workshop.rebuild(OTHER_THIRD),
  ];
  for (const act of acts) {
    life.startTest();
    expect(driver.pedals.brake).toBeGreaterThan(0.5);
    act();
    expect([life.test.done, driver.pedals.brake, read('brake.value')]).toEqual([undefined, 0, 0]);
  }
  life.startTest();
  driver.setPedal('brake', 0.3);
  expect(simulation.notice.text).toContain('the life test has stopped');
  simulation.stepBy(1);
  expect([driver.pedals.brake, read('brake.value')]).toEqual([0.3, 0.3]);
});

test('the sentence that the clutch has locked goes when the clutch is pressed', () => {
  for (const down of [true, false]) {
    driver.setClutchDown(down);
    simulation.stepBy(1.5);
  }
  expect(simulation.notice.text).toContain('has locked');
  driver.setClutchDown(true);
  simulation.stepBy(0.2);
  expect(simulation.notice.text).not.toContain('has locked');
});
