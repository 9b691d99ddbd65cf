import * as planck from 'planck';
import { GRAVITY, JACK, PENDULUM, type Run, slabs, TRAIN } from '../scenes.ts';

// No caps on speed, and no least speed for a bounce.
Object.assign(planck.Settings, { maxRotation: 1e9, maxTranslation: 1e9, velocityThreshold: 0 });

type World = InstanceType<typeof planck.World>;
type Body = ReturnType<World['createBody']>;

const POLYGON_SKIN = 0.01;
const ORIGIN = { x: 0, y: 0 };

function newWorld(gravity: number, continuousPhysics = false): World {
  const world = new planck.World({ gravity: { x: 0, y: -gravity }, allowSleep: false, continuousPhysics });
  world.setAutoClearForces(false);
  return world;
}

function weigh(body: Body, mass: number, inertia: number): Body {
  body.setMassData({ mass, I: inertia, center: ORIGIN });
  return body;
}

// The garbage collector frees a world.
const dispose = (): void => {};

export function train(shafts: number, out: Float64Array, iterations: number): Run {
  const world = newWorld(0);
  const ground = world.createBody();
  const bodies = Array.from({ length: shafts }, () => weigh(world.createDynamicBody(), 1, TRAIN.inertia));
  const hinges = bodies.map((body) => world.createJoint(new planck.RevoluteJoint({}, ground, body, ORIGIN)));
  for (let i = 0; i + 1 < shafts; i++) {
    const [driver, driven] = TRAIN.teeth(i);
    world.createJoint(new planck.GearJoint({}, bodies[i], bodies[i + 1], hinges[i], hinges[i + 1], driven / driver));
  }
  const last = bodies[shafts - 1];
  return {
    advance() {
      world.step(TRAIN.step, iterations, 0);
      out[0] = last.getAngle();
      out[1] = last.getAngularVelocity();
    },
    load(torque) {
      world.clearForces();
      bodies[0].applyTorque(torque, true);
    },
    dispose,
  };
}

export function jack(out: Float64Array): Run {
  const world = newWorld(GRAVITY, true);
  const box = world.createDynamicBody({ angularVelocity: JACK.box.speed });
  const cross = world.createDynamicBody({ angle: JACK.jack.angle, bullet: true });
  const elastic = { friction: 0, restitution: 1 };
  for (const slab of slabs(POLYGON_SKIN)) box.createFixture(new planck.Box(slab.halfX, slab.halfY, slab, 0), elastic);
  for (const [x, y] of JACK.tips) cross.createFixture(new planck.Circle({ x, y }, JACK.tipRadius), elastic);
  weigh(box, JACK.box.mass, JACK.box.inertia).applyForceToCenter({ x: 0, y: JACK.box.mass * GRAVITY }, true);
  weigh(cross, JACK.jack.mass, JACK.jack.inertia);
  const read = (body: Body, at: number): void => {
    const [centre, velocity] = [body.getWorldCenter(), body.getLinearVelocity()];
    out.set([centre.x, centre.y, body.getAngle(), velocity.x, velocity.y, body.getAngularVelocity()], at);
  };
  return {
    advance() {
      world.step(JACK.step, 8, 3);
      read(box, 0);
      read(cross, 6);
    },
    dispose,
  };
}

export function pendulum(out: Float64Array): Run {
  const world = newWorld(GRAVITY);
  const start = { x: 1, y: 0 };
  const bob = weigh(world.createDynamicBody(start), 1, 0);
  world.createJoint(new planck.DistanceJoint({}, world.createBody(), bob, ORIGIN, start));
  return {
    advance() {
      world.step(PENDULUM.step, 1, 1);
      out[0] = bob.getWorldCenter().x;
      out[1] = bob.getWorldCenter().y;
      out[2] = bob.getLinearVelocity().x;
      out[3] = bob.getLinearVelocity().y;
    },
    dispose,
  };
}
