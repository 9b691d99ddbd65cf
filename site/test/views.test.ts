import { expect, test } from 'vitest';
import { Machine, modelOf } from 'wheelwork';
import { carFacts } from '../gearbox/car';
import { builtInDesign, gearboxDocument, specOf, topGear, withGears } from '../gearbox/design';
import { labels } from '../gearbox/labels';
import { nodeTitle } from '../gearbox/part-names';
import { torquePath } from '../gearbox/torque-path';
import { arranger, VIEWS } from '../gearbox/views';
import { Model } from '../shell/scene/model';

test.for([2, 3, 4, 5, 6, 7, 8, 9])('the buttons lead to a box of %d gears that every view can show', (count) => {
  let design = builtInDesign();
  while (topGear(design) !== count) design = withGears(design, Math.sign(count - topGear(design)));
  const document = gearboxDocument({ spec: specOf(design) });
  const { sleeves } = carFacts(new Machine(document).report());
  const model = new Model(modelOf(document, { lite: true }));
  const arrange = arranger(model);

  for (const [name, view] of Object.entries(VIEWS)) {
    arrange(view, 1);
    expect(view.frames(model).length, name).toBeGreaterThan(100);
    expect(
      labels(model, name)
        .flatMap(({ at }) => at)
        .every(Number.isFinite),
      name,
    ).toBe(true);
  }
  const solids = model.nodes.flatMap((node) => node.solids.map(({ name }) => `${node.name}/${name}`));
  const lit = Object.values(sleeves)
    .flat()
    .flatMap((gear) => torquePath(true, gear, sleeves));
  expect(lit.filter((path) => !solids.includes(path))).toEqual([]);
  expect(model.nodes.map(({ name }) => nodeTitle(name)).join()).not.toMatch(/_|NaN|undefined/);
});
