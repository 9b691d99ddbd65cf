import type { MachineDocument } from 'wheelwork';
import { refusalOf, sameMachine } from '../shell/documents';
import { KeptDesign } from '../shell/kept-design';
import { resembles } from '../shell/resembles';
import type { Simulation } from '../shell/simulation';
import { gearboxOf } from './car';
import { boxIn, builtInDesign, type Design, gearboxDocument, plainBox, specOf } from './design';
import type { Driver } from './driver';
import { describeRebuild } from './sentences';

const NOT_BUILT = 'Those gears were not built. The reason is under their table.';

/** Rebuilds the gearbox with other gears. */
export class Workshop {
  /** As typed. It stays when the core refuses it, since the way to a good pair often leads through a bad one. */
  draft = builtInDesign();
  /** Why the draft is not what runs, in the core's words. */
  refusal?: string;
  /** The box that Reset starts. */
  document = gearboxDocument();
  edition = 0;
  kept?: KeptDesign;
  private built = this.draft;
  private shared?: MachineDocument;

  constructor(
    private readonly simulation: Simulation,
    private readonly driver: Driver,
  ) {}

  /** From here on the browser keeps each design that is built. The last one comes back. */
  keepDesigns(): void {
    const adopt = (document: MachineDocument) => {
      if (document === this.shared) return this.adopt(document);
      const box = boxIn(document);
      return box !== undefined && !refusalOf(box.document) && this.refit(box.design);
    };
    this.kept = new KeptDesign({ page: 'gearbox', builtIns: [gearboxDocument()], adopt });
    const notice = this.kept.restore();
    if (notice) this.simulation.say(notice);
  }

  rebuild(design: Design): void {
    const isNew = !resembles(design, this.built);
    this.draft = design;
    this.refusal = isNew ? refusalOf(plainBox(design)) : undefined;
    if (isNew && !this.refusal && this.refit(design)) this.kept?.keep(this.document);
    // On a phone the table's remark may be below the screen, and the stage never is.
    if (this.refusal) this.simulation.say({ text: NOT_BUILT, tone: 'warning', holds: () => !!this.refusal });
    this.simulation.changed();
  }

  /** Puts the numbers of the box that runs back in place of a refused draft. */
  dropDraft(): void {
    this.rebuild(this.built);
  }

  /** A link's box starts just as its sender's did. */
  adoptShared(running: MachineDocument): boolean {
    this.shared = running;
    return this.kept ? this.kept.adoptShared(running) : this.adopt(running);
  }

  private adopt(running: MachineDocument): boolean {
    const box = boxIn(running);
    return box !== undefined && !refusalOf(running) && this.install(box.design, running);
  }

  /** The new box starts with every control where it stood. */
  private refit(design: Design): boolean {
    const { simulation, driver } = this;
    driver.takeControls?.();
    const { target } = gearboxOf(simulation.machine.state());
    const { car, script } = driver.handOver((gear) => gear in design);
    if (!this.install(design, { ...gearboxDocument({ ...car, spec: specOf(design) }), script })) return false;
    simulation.say(describeRebuild(target in design ? 0 : target));
    return true;
  }

  private install(design: Design, running: MachineDocument): boolean {
    if (!this.simulation.load(running)) return false;
    const document = plainBox(design);
    if (!sameMachine(document, this.document)) this.edition++;
    this.simulation.source = this.document = document;
    this.draft = this.built = design;
    this.refusal = undefined;
    this.simulation.changed();
    return true;
  }
}
