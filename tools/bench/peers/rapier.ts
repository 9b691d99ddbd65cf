// Rapier has no gears, and so no train.
import rapier from '@dimforge/rapier2d-compat';
import { GRAVITY, JACK, PENDULUM, type Run, slabs } from '../scenes.ts';

await rapier.init();

type World = InstanceType<typeof rapier.World>;
type Description = ReturnType<typeof rapier.RigidBodyDesc.dynamic>;

const ORIGIN = { x: 0, y: 0 };

function newWorld(dt: number, tuning: object = {}): World {
  const world = new rapier.World({ x: 0, y: -GRAVITY });
  Object.assign(world.integrationParameters, { dt, numSolverIterations: 4, ...tuning });
  return world;
}

const weighing = (mass: number, inertia: number): Description =>
  rapier.RigidBodyDesc.dynamic().setAdditionalMassProperties(mass, ORIGIN, inertia).setCanSleep(false);

export function jack(out: Float64Array, substeps = 1): Run {
  const world = newWorld(JACK.step / substeps, { maxCcdSubsteps: 4, normalizedPredictionDistance: 0.002 });
  const box = world.createRigidBody(weighing(JACK.box.mass, JACK.box.inertia).setAngvel(JACK.box.speed));
  const cross = world.createRigidBody(
    weighing(JACK.jack.mass, JACK.jack.inertia).setRotation(JACK.jack.angle).setCcdEnabled(true),
  );
  const elastic = (shape: Description, x: number, y: number): Description =>
    shape.setTranslation(x, y).setRestitution(1).setFriction(0).setDensity(0);
  for (const { x, y, halfX, halfY } of slabs(0)) {
    world.createCollider(elastic(rapier.ColliderDesc.cuboid(halfX, halfY), x, y), box);
  }
  for (const [x, y] of JACK.tips) world.createCollider(elastic(rapier.ColliderDesc.ball(JACK.tipRadius), x, y), cross);
  box.addForce({ x: 0, y: JACK.box.mass * GRAVITY }, true);
  return {
    advance() {
      for (let i = 0; i < substeps; i++) world.step();
      for (const [i, body] of [box, cross].entries()) {
        const [centre, velocity] = [body.translation(), body.linvel()];
        out.set([centre.x, centre.y, body.rotation(), velocity.x, velocity.y, body.angvel()], 6 * i);
      }
    },
    dispose: () => world.free(),
  };
}

export function pendulum(out: Float64Array): Run {
  const world = newWorld(PENDULUM.step);
  const pivot = world.createRigidBody(rapier.RigidBodyDesc.fixed());
  const bob = world.createRigidBody(weighing(1, 1e-6).setTranslation(1, 0));
  world.createImpulseJoint(rapier.JointData.revolute(ORIGIN, { x: -1, y: 0 }), pivot, bob, true);
  return {
    advance() {
      world.step();
      const [centre, velocity] = [bob.translation(), bob.linvel()];
      out.set([centre.x, centre.y, velocity.x, velocity.y]);
    },
    dispose: () => world.free(),
  };
}
