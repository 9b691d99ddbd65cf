import type { MachineDocument } from 'wheelwork';
import { refusalOf, sameMachine } from '../shell/documents';
import type { Simulation } from '../shell/simulation';
import { gearboxOf, numberOf } from './car';
import { boxIn, builtInDesign, type Design, gearboxDocument, specOf } from './design';

/** Rebuilds the gearbox with other gears. */
export class Workshop {
  /** As typed. It stays when the core refuses it, since the way to a good pair often leads through a bad one. */
  draft = builtInDesign();
  /** Why the draft is not what runs. */
  refusal?: string;
  document = gearboxDocument();
  edition = 0;

  constructor(private readonly simulation: Simulation) {}

  /** The new box starts in the old one's gear and at its engine's speed. */
  rebuild(design: Design): void {
    const { simulation } = this;
    const spec = specOf(design);
    const state = simulation.machine.state();
    const { gear } = gearboxOf(state);
    const document = gearboxDocument({ spec });
    const running = gearboxDocument({
      spec,
      gear: gear in design ? gear : 0,
      speed: numberOf(state, 'flywheel', 'speed'),
    });
    this.draft = design;
    this.refusal = refusalOf(running);
    if (this.refusal) simulation.changed();
    else this.install(document, running);
  }

  adopt(running: MachineDocument): boolean {
    const box = boxIn(running);
    if (!box || refusalOf(running)) return false;
    this.draft = box.design;
    this.refusal = undefined;
    this.install(box.document, running);
    return true;
  }

  private install(document: MachineDocument, running: MachineDocument): void {
    if (!sameMachine(document, this.document)) this.edition++;
    this.document = document;
    this.simulation.load(running);
    this.simulation.source = document;
  }
}
