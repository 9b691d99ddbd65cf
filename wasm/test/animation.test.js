// An animated GLB, played by three.js and held against closed forms.
import validator from 'gltf-validator';
import { AnimationMixer, LoopOnce, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { expect, test } from 'vitest';
import { exportModel } from 'wheelwork';
import { train } from './made.js';

/** Gives a function that plays the file up to a time, and then finds a node. */
async function play(elements, animate) {
  const glb = exportModel({ format: 1, elements }, { animate, lite: true });
  const { issues } = await validator.validateBytes(glb);
  expect(issues.messages.filter(({ severity }) => severity === 0)).toEqual([]);
  const { scene, animations } = await new GLTFLoader().parseAsync(glb.buffer, '');
  expect(animations.map(({ duration }) => duration)).toEqual([expect.closeTo(animate, 6)]);
  const mixer = new AnimationMixer(scene);
  mixer.clipAction(animations[0]).setLoop(LoopOnce).play();
  return (name, time) => {
    mixer.setTime(time);
    scene.updateMatrixWorld();
    return scene.getObjectByName(name);
  };
}

const wrapped = (angle) => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
const bearingOf = ({ matrixWorld: { elements } }) => Math.atan2(elements[1], elements[0]);

test('a train under a steady torque turns by ½αt², in the ratios of its teeth', async () => {
  const nodeAt = await play({ ...train().elements, push: { kind: 'torque', on: 'first', torque: 5 } }, 2);
  const gains = { first: 1, second: -18 / 41, third: (18 / 41) * (20 / 60) };
  const acceleration = 5 / Object.values(gains).reduce((inertia, gain) => inertia + gain ** 2, 0);
  for (const [name, gain] of Object.entries(gains)) {
    for (const time of [0, 0.5, 0.777, 1.99]) {
      // Between keys that are h apart, a straight line strays by αh²/8.
      const error = wrapped(bearingOf(nodeAt(name, time)) - (gain * acceleration * time ** 2) / 2);
      expect(Math.abs(error)).toBeLessThan(acceleration / 60 ** 2 / 8 + 1e-5);
    }
  }
});

test('a shaft at 6000 rpm keeps its sense and its angle between the frames', async () => {
  const nodeAt = await play({ ...train().elements, motor: { kind: 'drive', on: 'first', speed: '6000 rpm' } }, 0.5);
  for (let time = 0; time < 0.5; time += 0.00731) {
    expect(wrapped(bearingOf(nodeAt('first', time)) - 200 * Math.PI * time)).toBeCloseTo(0, 3);
    expect(wrapped(bearingOf(nodeAt('second', time)) + (18 / 41) * 200 * Math.PI * time)).toBeCloseTo(0, 3);
  }
});

test('a thrown body follows its parabola, in metres', async () => {
  const ball = { kind: 'body', mass: 1, outline: { circle: 0.1 }, position: [1, 2], velocity: [3, 4], speed: 5 };
  const nodeAt = await play({ ball }, 1);
  for (const time of [0, 0.25, 0.9]) {
    const node = nodeAt('ball', time);
    const wanted = new Vector3(1 + 3 * time, 2 + 4 * time - (9.81 * time ** 2) / 2, 0);
    expect(node.position.distanceTo(wanted)).toBeLessThan(1e-5);
    expect(wrapped(bearingOf(node) - 5 * time)).toBeCloseTo(0, 5);
  }
});

test('a coil stretches as its mass swings', async () => {
  const bob = { kind: 'body', mass: 1, inertia: 0.001, position: [0, -1] };
  const spring = { kind: 'coil', a: 'bob', on_a: [0, 0], on_b: [0, 0], stiffness: 100 };
  const nodeAt = await play({ bob, spring }, 1);
  for (const time of [0, 0.2, 0.35, 0.9]) {
    expect(nodeAt('spring', time).scale.x).toBeCloseTo(1 + 0.0981 * (1 - Math.cos(10 * time)), 5);
  }
});

test.each([
  [{ animate: -1 }, /^animate: /],
  [{ animate: Number.NaN }, /^animate: /],
  [{ animate: 1, format: 'stl' }, /only a GLB/],
])('%j is refused', (options, message) => {
  expect(() => exportModel(train(), options)).toThrow(message);
});
