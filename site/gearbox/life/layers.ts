import { type Machine, type MachineDocument, modelOf } from 'wheelwork';
import type { Model } from '../../shell/scene/model';
import { brokenGears, meshOf } from '../../shell/viewer/broken-gears';
import { gearboxOf } from '../car';
import type { Layer } from '../picture';
import { lifeOf } from './facts';
import { heatColours } from './heat';
import { withCar } from './with-car';

const RETINT_MS = 100;

/** While the model of an edited gearbox is being built, the last one may show a gear that the machine no longer has. */
export function strippedGears(model: Model, machine: Machine): () => void {
  const { meshes } = lifeOf(machine.state());
  return brokenGears(model, machine, ({ name }) => (meshOf(name) in meshes ? 'gearbox' : undefined));
}

/** The core shapes the oil anew for each level, since a scaled shape would pass through the housing's wall. */
export function oilSurface(drawn: () => { document: MachineDocument; lite?: boolean }): Layer {
  const shownLevels = new WeakMap<Model, number>();
  return (model, machine) => {
    const read = machine.watch(['models.gearbox.life.oil.level', 'models.gearbox.life.oil.depth']);
    return () => {
      const [level = 1, depth] = read();
      if (level === (shownLevels.get(model) ?? 1) || !model.has('Oil')) return;
      shownLevels.set(model, level);
      const { document, lite } = drawn();
      const filled = withCar(document, { spec: { oil_level_z: depth } });
      model.replaceSolids('Oil', level > 0 ? (modelOf(filled, { part: 'Oil', lite })[0]?.solids ?? []) : []);
    };
  };
}

export function heatView(isOn: () => boolean): Layer {
  return (model, machine) => {
    let tinted: { at: number; time: number } | undefined;
    model.tint({});
    return () => {
      if (!isOn()) {
        if (tinted) model.tint({});
        tinted = undefined;
      } else if (!tinted || (machine.time !== tinted.time && performance.now() - tinted.at > RETINT_MS)) {
        tinted = { at: performance.now(), time: machine.time };
        model.tint(heatColours(gearboxOf(machine.state()), model.nodes));
      }
    };
  };
}
