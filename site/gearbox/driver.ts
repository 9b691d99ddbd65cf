import type { Gear, MachineState, Signal } from 'wheelwork';
import { fromRpm, toRpm } from '../shell/format';
import { finalValue } from '../shell/signals';
import type { Simulation } from '../shell/simulation';
import type { Standing } from '../shell/tape';
import { type CarFacts, carFacts, gearboxOf, gearOrder, numberOf } from './car';
import { COURSES, type Course, describeCourse, gripOf, STRAIGHT, steering } from './cornering';
import { Latch } from './latch';
import { REAL_ENGINE, SET_SPEED } from './sentences';

export const RPM_STEP = 100;

// How a practised driver moves. Jumps would be impulses, and would make the clutch slip at every touch.
const RPM_A_SECOND = 2000;
const SHORTEST_RAMP_S = 0.25;
const PEDAL_DOWN_S = { throttle: 1.2, brake: 0.35 };
const PEDAL_UP_S = 0.15;
const CLUTCH_DOWN_S = 0.08;
/** Seconds and engagement: free play that lets a shift finish, slowly through the bite, then off the pedal. */
const CLUTCH_UP: Waypoint[] = [
  [0.3, 0],
  [0.4, 0.25],
  [0.9, 0.55],
  [1.1, 1],
];

type Waypoint = [after: number, value: number];

function movement(start: number, from: number, waypoints: Waypoint[]): Signal {
  return { table: [[start, from], ...waypoints.map(([after, value]) => [start + after, value])] };
}

function speedRamp(state: MachineState, rpm: number): Signal {
  const from = numberOf(state, 'flywheel', 'speed');
  const duration = Math.max(Math.abs(rpm - toRpm(from)) / RPM_A_SECOND, SHORTEST_RAMP_S);
  return movement(state.time, from, [[duration, fromRpm(rpm)]]);
}

/** The hands and feet: holds where each control has been put, and sends a command when one moves. */
export class Driver {
  readonly facts: CarFacts;
  readonly mostRpm: number;
  readonly clutchLatch = new Latch(
    () => this.clutchDown,
    (down) => this.setClutchDown(down),
  );
  readonly pedals = { throttle: 0, brake: 0 };
  clutchDown = false;
  realEngine: boolean;
  course = STRAIGHT;
  rpm: number;

  constructor(private readonly simulation: Simulation) {
    this.facts = carFacts(simulation.machine.report());
    this.mostRpm = Math.round(toRpm(this.facts.speedLimit));
    this.realEngine = simulation.machine.state().elements.engine?.mode === 'torque';
    this.rpm = this.rpmNow();
  }

  select(gear: Gear): void {
    this.clutchLatch.use();
    if (gear === this.lever()) return;
    this.simulation.send(() => ({ element: 'gearbox', command: { gear } }));
  }

  selectNext(direction: 1 | -1): void {
    const order = gearOrder(this.facts);
    this.select(order[order.indexOf(this.lever()) + direction] ?? this.lever());
  }

  setClutchDown(down: boolean): void {
    if (down === this.clutchDown) return;
    this.clutchDown = down;
    this.simulation.send((machine) => {
      const from = numberOf(machine.state(), 'clutch', 'engagement');
      const waypoints: Waypoint[] = down
        ? [[CLUTCH_DOWN_S, 0]]
        : CLUTCH_UP.map(([after, engagement]) => [after, Math.max(engagement, from)]);
      return { element: 'clutch', command: { engagement: movement(machine.time, from, waypoints) } };
    });
  }

  setPedal(pedal: 'throttle' | 'brake', value: number): void {
    if (value === this.pedals[pedal]) return;
    this.pedals[pedal] = value;
    this.simulation.send((machine) => {
      const from = numberOf(machine.state(), pedal, 'value');
      const duration = value > from ? PEDAL_DOWN_S[pedal] * (value - from) : PEDAL_UP_S;
      return { element: pedal, command: { value: movement(machine.time, from, [[duration, value]]) } };
    });
  }

  setRpm(wanted: number): void {
    const rpm = this.nearestSetting(wanted);
    if (rpm === this.rpm) return;
    this.rpm = rpm;
    this.simulation.send((machine) => ({ element: 'engine', command: { speed: speedRamp(machine.state(), rpm) } }));
  }

  setRealEngine(real: boolean): void {
    this.setPedal('throttle', 0);
    this.realEngine = real;
    this.rpm = this.rpmNow();
    this.simulation.send((machine) => ({
      element: 'engine',
      command: real ? { mode: 'torque' } : { mode: 'speed', speed: speedRamp(machine.state(), this.rpm) },
    }));
    this.simulation.say(real ? REAL_ENGINE : SET_SPEED);
  }

  steer(course: Course = this.course): void {
    if (course === this.course) return;
    const commands = steering(this.course, course);
    this.course = course;
    for (const command of commands) this.simulation.send(() => command);
    this.simulation.say(describeCourse(course));
  }

  steerFurther(direction: 1 | -1): void {
    this.steer(COURSES[COURSES.indexOf(this.course) + direction]);
  }

  /** Moves the controls with a car that a tape drives. */
  follow(standing: Standing, state: MachineState): void {
    const settled = (element: string, setting: string) => finalValue(standing[element]?.[setting]);
    const setSpeed = settled('engine', 'speed');
    if (setSpeed !== undefined) this.rpm = this.nearestSetting(toRpm(setSpeed));
    this.realEngine = state.elements.engine?.mode === 'torque';
    this.clutchDown = settled('clutch', 'engagement') === 0;
    for (const pedal of ['throttle', 'brake'] as const) this.pedals[pedal] = settled(pedal, 'value') ?? 0;
    this.course = COURSES.find((course) => settled(gripOf(course), 'engagement')) ?? STRAIGHT;
  }

  private lever(): Gear {
    return gearboxOf(this.simulation.machine.state()).target;
  }

  private rpmNow(): number {
    return this.nearestSetting(toRpm(numberOf(this.simulation.machine.state(), 'flywheel', 'speed')));
  }

  private nearestSetting(rpm: number): number {
    return Math.min(Math.max(Math.round(rpm / RPM_STEP) * RPM_STEP, 0), this.mostRpm);
  }
}
