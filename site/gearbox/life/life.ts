import type { MachineDocument, MachineState } from 'wheelwork';
import type { Bench } from '../bench';
import { gearboxOf } from '../car';
import type { ViewName } from '../views';
import { sheetOf } from './facts';
import { heatView, oilSurface, strippedGears } from './layers';
import { LifeTest } from './life-test';
import { Loan } from './loan';
import { documentFor, type Scene } from './scenes';
import { Speaker } from './speaker';
import { trialOf } from './trial';

// A gear that spins with the engine shows its stumps only at this pace.
const PACE_AFTER_BREAK = 1 / 100;

/** What the page keeps of the gearbox's life, whether its panel is open or not. */
export class Life {
  readonly speaker: Speaker;
  readonly test: LifeTest;
  showsHeat = false;
  private staged?: { scene: Scene | LifeTest; run: MachineState };
  private readonly loans: { pace: Loan<number>; heat: Loan<boolean>; view: Loan<ViewName> };

  constructor(private readonly bench: Bench) {
    const { simulation, driver, picture, workshop } = bench;
    this.speaker = new Speaker(simulation);
    this.test = new LifeTest(simulation, driver);
    this.loans = {
      pace: new Loan(
        () => simulation.speed,
        // setSpeed() would run a link's new machine past its first commands.
        (speed) => {
          simulation.speed = speed;
          simulation.changed();
        },
      ),
      heat: new Loan(
        () => this.showsHeat,
        (on) => this.showHeat(on),
      ),
      view: new Loan(
        () => picture.view,
        (view) => picture.show(view),
      ),
    };
    simulation.on('change', () => this.staged && !this.scene && this.strike());
    picture.addLayer(strippedGears);
    picture.addLayer(oilSurface(() => ({ document: workshop.document, lite: picture.builtLite })));
    picture.addLayer(heatView(() => this.showsHeat));
    simulation.on('event', ({ type }) => {
      if (type === 'machine:break' && this.scene && this.scene !== this.test) {
        queueMicrotask(() => this.loans.pace.borrow(PACE_AFTER_BREAK));
      }
    });
  }

  /** Until a reset or a rebuild starts another run. */
  get scene(): Scene | LifeTest | undefined {
    return this.staged?.run === this.bench.simulation.stateAtStart ? this.staged.scene : undefined;
  }

  showHeat(on: boolean): void {
    this.showsHeat = on;
    this.bench.simulation.changed();
  }

  play(scene: Scene): void {
    const { simulation, workshop } = this.bench;
    if (!this.stage(scene, documentFor(scene, workshop.document, sheetOf(simulation.machine)), scene.view)) return;
    this.loans.heat.borrow(scene.showsHeat ?? false);
    simulation.say({ text: scene.about, tone: 'news' });
  }

  startTest(): void {
    const { simulation, workshop } = this.bench;
    const trial = trialOf(workshop.document, gearboxOf(simulation.machine.state()).gear || 1);
    if (this.stage(this.test, trial.document)) this.test.start(trial);
  }

  private stage(scene: Scene | LifeTest, document: MachineDocument, view: ViewName = 'cutaway'): boolean {
    const { simulation, workshop } = this.bench;
    if (!simulation.load(document)) return false;
    simulation.source = workshop.document;
    this.staged = { scene, run: simulation.stateAtStart };
    this.loans.view.borrow(view);
    this.loans.pace.borrow(1);
    simulation.setPaused(false);
    return true;
  }

  /** Clears away a scene that has ended. */
  private strike(): void {
    this.staged = undefined;
    for (const loan of Object.values(this.loans)) loan.giveBack();
  }
}
