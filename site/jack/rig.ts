import type { MachineDocument, MachineState } from 'wheelwork';
import { Simulation } from '../shell/simulation';
import { RECORDED } from './charts';
import {
  continuingDocument,
  FIRST_SETTINGS,
  isDocumentOf,
  liftOf,
  rockingWith,
  type Settings,
  settingsIn,
  startingDocument,
} from './document';
import { isNotable } from './impacts';
import { nextImpactOf } from './next-impact';
import { describeImpact, describeLift, describeNoImpact, WELCOME } from './sentences';

const LOOK_AHEAD_S = 20;
// Steps are summed in floating point, and must not end a hair before the impact.
const JUST_AFTER_S = 1e-9;

/** The simulation and the reader's settings, which a reset keeps. */
export class Rig {
  settings = FIRST_SETTINGS;
  readonly simulation: Simulation = new Simulation({
    source: startingDocument(FIRST_SETTINGS),
    welcome: WELCOME,
    describe: (event) => (this.unhurried && isNotable(event) ? describeImpact(event) : undefined),
    recorded: RECORDED,
    singleStep: 1 / 100,
  });

  constructor() {
    this.simulation.on('replayed', (standing) => this.keep(settingsIn(standing)));
  }

  /** At full speed, impacts come too fast to read about. */
  get unhurried(): boolean {
    return this.simulation.paused || this.simulation.speed < 1;
  }

  get state(): MachineState {
    return this.simulation.machine.state();
  }

  /** For what no command changes: a new machine takes over the old one's motion. */
  rebuild(change: Partial<Settings>): void {
    const settings = { ...this.settings, ...change };
    if (this.simulation.load(continuingDocument(settings, this.simulation.machine))) this.keep(settings);
  }

  adopt(document: MachineDocument): boolean {
    const settings = settingsIn(document.elements);
    if (!isDocumentOf(settings, document) || !this.simulation.load(document)) return false;
    this.keep(settings);
    return true;
  }

  setTorque(torque: number): void {
    this.keep({ ...this.settings, torque });
    this.simulation.send((machine) => ({ element: 'rock', command: { torque: rockingWith(torque, machine) } }));
  }

  setLiftsBoxAlone(liftsBoxAlone: boolean): void {
    this.keep({ ...this.settings, liftsBoxAlone });
    this.simulation.send(() => ({ element: 'lift', command: { force: liftOf(this.settings) } }));
    this.simulation.say(describeLift(this.settings));
  }

  stepToImpact(): void {
    const { simulation } = this;
    simulation.takeOver();
    simulation.setPaused(true);
    const impact = nextImpactOf(simulation.machine, LOOK_AHEAD_S);
    if (impact) simulation.stepBy(impact.at - simulation.machine.time + JUST_AFTER_S);
    simulation.say(impact ? describeImpact(impact) : describeNoImpact(LOOK_AHEAD_S));
  }

  private keep(settings: Settings): void {
    this.settings = settings;
    this.simulation.source = startingDocument(settings);
    this.simulation.changed();
  }
}
