import { readFileSync } from 'node:fs';
import { builtIn, type MachineDocument } from 'wheelwork';

/** A torque drives it, and it has no motion work and names no minute shaft. */
export function plainClock(): MachineDocument {
  const document = JSON.parse(readFileSync(new URL('../workbench/gallery/escapement.json', import.meta.url), 'utf8'));
  // This keeps up a swing of about 3°.
  document.elements.mainspring.torque = '40 mN*m';
  return document;
}

/** The built-in clock with each element under a name that says nothing of it. */
export function renamedClock(): MachineDocument {
  const { elements } = builtIn('clock');
  const rename = (name: unknown) =>
    String(name) in elements ? `part_${Object.keys(elements).indexOf(String(name))}` : name;
  const renamed = Object.entries(elements).map(([name, { kind, ...settings }]) => [
    rename(name),
    { kind, ...Object.fromEntries(Object.entries(settings).map(([key, value]) => [key, rename(value)])) },
  ]);
  return { format: 1, name: 'Renamed', elements: Object.fromEntries(renamed) };
}

/** A spring of six turns on a drum that turns in five hours. It beats half seconds, and its meshes are written backward. */
export const springClock = (): MachineDocument => ({
  format: 1,
  name: 'Mantel clock',
  elements: {
    mainspring: { kind: 'spring', a: 'drum', b: 'ground', stiffness: '4 mN*m/rad' },
    drum: { kind: 'shaft', inertia: 2e-5, angle: 12 * Math.PI },
    hand: { kind: 'shaft', inertia: 4e-6 },
    upper: { kind: 'shaft', inertia: 1e-6 },
    crown: { kind: 'shaft', inertia: 2e-7 },
    first: { kind: 'mesh', a: 'hand', b: 'drum', teeth: [12, 60], efficiency: 0.9 },
    second: { kind: 'mesh', a: 'upper', b: 'hand', teeth: [8, 96], efficiency: 0.9 },
    last: { kind: 'mesh', a: 'crown', b: 'upper', teeth: [8, 80], efficiency: 0.9 },
    pallets: { kind: 'escapement', wheel: 'crown', pendulum: 'bob', minute_shaft: 'hand', radius: '14 mm' },
    bob: { kind: 'pendulum', length: '248.4 mm', mass: '0.3 kg', q: 1000, angle: '3.5 deg' },
  },
});
