import type { MachineDocument } from 'wheelwork';
import { quantity } from '../shell/format';
import type { Notice } from '../shell/notice';
import { Simulation } from '../shell/simulation';
import { RECORDED } from './charts';
import {
  armCommand,
  documentOf,
  FIRST_SETUP,
  isDocumentOf,
  type Setup,
  setupIn,
  spinCommand,
  TOP_RPM,
} from './document';
import { type Elements, elementsOf } from './state';

const WELCOME: Notice = {
  text: 'As the flywheel spins up, its motor twists the wrist back. Then swing the arm, or let the wrist go limp.',
  keys: 'Space swings it, and L lets go.',
  tone: 'aside',
};

const REBUILT = {
  disc: 'A disc is the same all round, so a swing gives a smooth torque.',
  bar: 'A bar of the same mass and axial inertia. Swing it, and the torque pulses twice a turn.',
  kinematic: 'Kinematic: the motion is given, and the torques are whatever it needs.',
  dynamic: 'Dynamic: the torques are given, and the motion follows from them.',
  offAxis: 'Accepted. The build report has the rotating load at top speed, over the rotor’s weight.',
};

/** The machine, and what the controls have made of it. Reset keeps the setup. */
export class Rig {
  setup = FIRST_SETUP;
  /** The core's own words, if it refused the last rebuild. */
  refusal?: string;
  readonly simulation = new Simulation({
    source: documentOf(FIRST_SETUP),
    welcome: WELCOME,
    describe: () => undefined,
    recorded: RECORDED,
    singleStep: 1 / 1000,
  });

  constructor() {
    this.simulation.on('replayed', (standing) => this.keep(setupIn(standing)));
  }

  get elements(): Elements {
    return elementsOf(this.simulation.machine.state());
  }

  setSpeed(rpm: number): void {
    this.keep({ rpm: Math.min(Math.max(rpm, 0), TOP_RPM) });
    this.simulation.send(({ time }) => ({
      element: 'motor',
      command: spinCommand(this.setup, time, this.elements.motor.speed),
    }));
  }

  setSwinging(swinging: boolean): void {
    this.commandArm({ swinging });
    if (swinging) this.tell('The swing turns the blue momentum, and the red torque answers at right angles to both.');
  }

  setLimp(limp: boolean): void {
    if (this.setup.arm === 'kinematic') {
      this.tell('A kinematic arm keeps to its path, whatever that takes. Make it dynamic to let go.', 'warning');
      return;
    }
    this.commandArm({ limp });
    const momentum = quantity(Math.hypot(...this.elements.motor.momentum), 'N·m·s', 1);
    if (limp) this.tell(`Its weight now turns ${momentum} of momentum. The more there is, the slower it circles.`);
  }

  /** Starts again with the rotor at its present speed. What the core refuses leaves the old machine running. */
  rebuild<Key extends 'arm' | 'motor' | 'rotor' | 'offAxis'>(key: Key, value: Setup[Key]): void {
    const setup: Setup = { ...this.setup, [key]: value };
    setup.limp &&= setup.arm === 'dynamic';
    const built = this.simulation.load(documentOf(setup, this.elements.motor.speed));
    this.refusal = built ? undefined : this.simulation.notice.text;
    if (!built) {
      const cause = setup.motor === 'kinematic' ? 'mass on a kinematic rotor' : 'a rotor so far off its axis';
      this.tell(`Refused: a dynamic arm cannot carry ${cause}. A kinematic arm accepts it.`, 'warning');
      return;
    }
    this.keep(setup);
    this.tell(REBUILT[(key === 'offAxis' ? key : value) as keyof typeof REBUILT]);
  }

  adopt(document: MachineDocument): boolean {
    const setup = setupIn(document.elements);
    if (!isDocumentOf(setup, document) || !this.simulation.load(document)) return false;
    this.refusal = undefined;
    this.keep(setup);
    return true;
  }

  private commandArm(change: Partial<Setup>): void {
    this.keep(change);
    this.simulation.send(({ time }) => ({
      element: 'arm',
      command: armCommand(this.setup, time, this.elements.arm.angles),
    }));
  }

  private keep(change: Partial<Setup>): void {
    this.setup = { ...this.setup, ...change };
    this.simulation.source = documentOf(this.setup);
  }

  private tell(text: string, tone: Notice['tone'] = 'news'): void {
    this.simulation.say({ text, tone });
  }
}
