import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type ContactScene, FRAME, inertiaOf, type Piece, type Shape } from '../contact-scenes.ts';
import { GRAVITY, JACK, motionAt, PENDULUM, type Run, slabs, TRAIN } from '../scenes.ts';

// The package's own loader cannot fetch a file under Node, so the SIMD build gets its binary from here.
const require = createRequire(import.meta.url);
const folder = dirname(require.resolve('box2d-wasm'));
const b2 = await require(join(folder, 'Box2D.simd.js'))({ wasmBinary: readFileSync(join(folder, 'Box2D.simd.wasm')) });

type World = InstanceType<typeof b2.b2World>;
type Body = ReturnType<World['CreateBody']>;

const POLYGON_SKIN = 0.01;
const vector = (x: number, y: number): object => new b2.b2Vec2(x, y);
const ORIGIN = vector(0, 0);

function newWorld(gravity: number, continuous = false): World {
  const world = new b2.b2World(vector(0, -gravity));
  world.SetAllowSleeping(false);
  world.SetAutoClearForces(false);
  world.SetContinuousPhysics(continuous);
  return world;
}

const addBody = (world: World, settings: object = {}): Body =>
  world.CreateBody(Object.assign(new b2.b2BodyDef(), { type: b2.b2_dynamicBody, ...settings }));
const addGround = (world: World): Body => addBody(world, { type: b2.b2_staticBody });

function weigh(body: Body, mass: number, inertia: number): Body {
  body.SetMassData(Object.assign(new b2.b2MassData(), { mass, I: inertia, center: ORIGIN }));
  return body;
}

export function train(shafts: number, out: Float64Array, iterations: number): Run {
  const world = newWorld(0);
  const ground = addGround(world);
  const bodies = Array.from({ length: shafts }, () => weigh(addBody(world), 1, TRAIN.inertia));
  const hinges = bodies.map((body) => {
    const hinge = new b2.b2RevoluteJointDef();
    hinge.Initialize(ground, body, ORIGIN);
    return world.CreateJoint(hinge);
  });
  for (let i = 0; i + 1 < shafts; i++) {
    const [driver, driven] = TRAIN.teeth(i);
    const gear = { bodyA: bodies[i], bodyB: bodies[i + 1], joint1: hinges[i], joint2: hinges[i + 1] };
    world.CreateJoint(Object.assign(new b2.b2GearJointDef(), gear, { ratio: driven / driver }));
  }
  const last = bodies[shafts - 1];
  return {
    advance() {
      world.Step(TRAIN.step, iterations, 0);
      out[0] = last.GetAngle();
      out[1] = last.GetAngularVelocity();
    },
    load(torque) {
      world.ClearForces();
      bodies[0].ApplyTorque(torque, true);
    },
    dispose: () => b2.destroy(world),
  };
}

function readBody(body: Body, out: Float64Array, at: number): void {
  const centre = body.GetWorldCenter();
  out[at] = centre.x;
  out[at + 1] = centre.y;
  out[at + 2] = body.GetAngle();
  const velocity = body.GetLinearVelocity();
  out[at + 3] = velocity.x;
  out[at + 4] = velocity.y;
  out[at + 5] = body.GetAngularVelocity();
}

export function jack(out: Float64Array, substeps = 1): Run {
  const world = newWorld(GRAVITY, true);
  const box = addBody(world, { angularVelocity: JACK.box.speed });
  const cross = addBody(world, { angle: JACK.jack.angle, bullet: true });
  const elastic = (shape: object): object =>
    Object.assign(new b2.b2FixtureDef(), { shape, friction: 0, restitution: 1, restitutionThreshold: 0 });
  for (const { x, y, halfX, halfY } of slabs(POLYGON_SKIN)) {
    const slab = new b2.b2PolygonShape();
    slab.SetAsBox(halfX, halfY, vector(x, y), 0);
    box.CreateFixture(elastic(slab));
  }
  for (const [x, y] of JACK.tips) {
    cross.CreateFixture(
      elastic(Object.assign(new b2.b2CircleShape(), { m_p: vector(x, y), m_radius: JACK.tipRadius })),
    );
  }
  weigh(box, JACK.box.mass, JACK.box.inertia).ApplyForceToCenter(vector(0, JACK.box.mass * GRAVITY), true);
  weigh(cross, JACK.jack.mass, JACK.jack.inertia);
  return {
    advance() {
      for (let i = 0; i < substeps; i++) world.Step(JACK.step / substeps, 8, 3);
      readBody(box, out, 0);
      readBody(cross, out, 6);
    },
    dispose: () => b2.destroy(world),
  };
}

export function pendulum(out: Float64Array): Run {
  const world = newWorld(GRAVITY);
  const start = vector(1, 0);
  const bob = weigh(addBody(world, { position: start }), 1, 0);
  const rod = new b2.b2DistanceJointDef();
  rod.Initialize(addGround(world), bob, ORIGIN, start);
  world.CreateJoint(rod);
  return {
    advance() {
      world.Step(PENDULUM.step, 1, 1);
      const centre = bob.GetWorldCenter();
      out[0] = centre.x;
      out[1] = centre.y;
      const velocity = bob.GetLinearVelocity();
      out[2] = velocity.x;
      out[3] = velocity.y;
    },
    dispose: () => b2.destroy(world),
  };
}

// A polygon is made smaller by its skin, so that it touches where the true outline does.
function shapeOf(shape: Shape, scale: number): object {
  if ('radius' in shape) return Object.assign(new b2.b2CircleShape(), { m_radius: scale * shape.radius });
  const box = new b2.b2PolygonShape();
  box.SetAsBox(scale * shape.halfX - POLYGON_SKIN, scale * shape.halfY - POLYGON_SKIN);
  return box;
}

/** Box2D's tolerances are fixed lengths, so the world is built `scale` times as large. */
export function looseBodies(scene: ContactScene, out: Float64Array, scale: number, stepsAFrame: number): Run {
  const world = newWorld(scale * GRAVITY, true);
  world.SetAllowSleeping(true);
  const { friction, restitution } = scene;
  // A body at rest gains a step of free fall in each step, and must not bounce on that.
  const restitutionThreshold = (2 * scale * GRAVITY * FRAME) / stepsAFrame;
  const add = ({ shape, x, y, angle, vx, vy, speed }: Piece, type: number): Body => {
    const [position, linearVelocity] = [vector(scale * x, scale * y), vector(scale * vx, scale * vy)];
    const body = addBody(world, { type, position, angle, linearVelocity, angularVelocity: speed });
    const material = { shape: shapeOf(shape, scale), friction, restitution, restitutionThreshold };
    body.CreateFixture(Object.assign(new b2.b2FixtureDef(), material));
    return body;
  };
  for (const piece of scene.fixed) add(piece, b2.b2_staticBody);
  const bodies = scene.loose.map((piece) =>
    weigh(add(piece, b2.b2_dynamicBody), 1, scale ** 2 * inertiaOf(piece.shape)),
  );
  const last = bodies.at(-1);
  const values = new Float64Array(6);
  return {
    advance() {
      for (let i = 0; i < stepsAFrame; i++) world.Step(FRAME / stepsAFrame, 8, 3);
      const centre = last.GetWorldCenter();
      out[0] = centre.x / scale;
      out[1] = centre.y / scale;
      out[2] = last.GetAngle();
    },
    motions: () =>
      bodies.map((body) => {
        readBody(body, values, 0);
        const { x, y, vx, vy, ...turning } = motionAt(values, 0);
        return { x: x / scale, y: y / scale, vx: vx / scale, vy: vy / scale, ...turning };
      }),
    dispose: () => b2.destroy(world),
  };
}
