// Draws scenes with the page's own model, views, poses and painter.
import { PerspectiveCamera } from 'three';
import { Machine, modelOf } from 'wheelwork';
import { gearboxDocument } from '../../../site/gearbox/design';
import { poser } from '../../../site/gearbox/pose';
import { arranger, blend, type GearboxView, VIEWS, type ViewName } from '../../../site/gearbox/views';
import { aim, between, FIELD_OF_VIEW_DEG } from '../../../site/shell/scene/framing';
import { Model } from '../../../site/shell/scene/model';
import { Painter } from '../../../site/shell/scene/painter';
import { eased } from '../../../site/shell/transition';
import type { Exposure, Moment, Print } from '../scenes';
import { shotsOf } from './camera';
import { print } from './print';

declare global {
  interface Window {
    /** Answers with a file for each print, in base 64. */
    expose(exposure: Exposure, prints: Print[]): string[];
  }
}

const canvas = document.createElement('canvas');
const context = canvas.getContext('webgl2', { antialias: false, depth: false, alpha: true });
if (!context) throw new Error('The browser has no WebGL.');
const painter = new Painter(context);

function viewNamed(name: string): GearboxView {
  if (Object.hasOwn(VIEWS, name)) return VIEWS[name as ViewName];
  throw new Error(`There is no view "${name}". There are: ${Object.keys(VIEWS).join(', ')}.`);
}

/** Its moments must come in the order of their times, since a machine only runs forward. */
function setUp({ scene, size: [width, height], lite }: Exposure) {
  const [home, far] = [viewNamed(scene.view), viewNamed(scene.visit ?? scene.view)];
  const source = { ...gearboxDocument(scene.car), script: scene.script ?? [] };
  const machine = new Machine(source);
  const model = new Model(modelOf(source, { lite }));
  const [pose, arrange] = [poser(model, machine), arranger(model)];
  const camera = new PerspectiveCamera(FIELD_OF_VIEW_DEG, width / height);
  const homeShot = shotsOf(model, home, camera.aspect, scene.turntable ?? false);
  const farShot = shotsOf(model, far, camera.aspect, scene.turntable ?? false);
  painter.setQuality({ width, height, oversampling: 2, shadows: 1 });
  return {
    draw({ time, turn, away }: Moment) {
      machine.advanceTo(time);
      pose(scene.path ?? false);
      arrange(blend(home, far, eased(away)), 1);
      const shot = between(homeShot(turn), farShot(turn), eased(away));
      aim(camera, shot);
      painter.paint(model, camera, shot.target);
    },
    dispose() {
      model.dispose();
      machine.dispose();
    },
  };
}

let standing: { key: string; set: ReturnType<typeof setUp> } | undefined;

window.expose = (exposure, prints) => {
  const key = JSON.stringify({ ...exposure, moment: undefined });
  if (standing?.key !== key) {
    const set = setUp(exposure);
    standing?.set.dispose();
    standing = { key, set };
  }
  standing.set.draw(exposure.moment);
  const files = prints.map((each) => print(canvas, each));
  if (context.isContextLost()) throw new Error('The browser ran out of graphics memory.');
  return files;
};
