import loadJolt from 'jolt-physics/wasm-compat';
import { GRAVITY, JACK, PENDULUM, type Run, slabs, TRAIN } from '../scenes.ts';

const jolt = await loadJolt();

type Body = InstanceType<typeof jolt.Body>;

const vector = (x: number, y: number, z: number): object => new jolt.Vec3(x, y, z);
const Z_AXIS = vector(0, 0, 1);
const upright = (): object => jolt.Quat.prototype.sIdentity();

interface BodyOptions {
  mass: number;
  inertia: number;
  x?: number;
  angle?: number;
  settings?: object;
}

class World {
  readonly #interface: InstanceType<typeof jolt.JoltInterface>;
  readonly #system: InstanceType<typeof jolt.PhysicsSystem>;

  constructor(gravity: number, collides: boolean, tuning: object) {
    const layers = new jolt.ObjectLayerPairFilterTable(1);
    if (collides) layers.EnableCollision(0, 0);
    const broadPhase = new jolt.BroadPhaseLayerInterfaceTable(1, 1);
    broadPhase.MapObjectToBroadPhaseLayer(0, new jolt.BroadPhaseLayer(0));
    const settings = new jolt.JoltSettings();
    settings.mMaxBodies = 1024;
    settings.mMaxBodyPairs = settings.mMaxContactConstraints = 64;
    settings.mObjectLayerPairFilter = layers;
    settings.mBroadPhaseLayerInterface = broadPhase;
    settings.mObjectVsBroadPhaseLayerFilter = new jolt.ObjectVsBroadPhaseLayerFilterTable(broadPhase, 1, layers, 1);
    this.#interface = new jolt.JoltInterface(settings);
    this.#system = this.#interface.GetPhysicsSystem();
    this.#system.SetGravity(vector(0, -gravity, 0));
    const always = { mAllowSleeping: false, mMinVelocityForRestitution: 0, mUseLargeIslandSplitter: false };
    this.#system.SetPhysicsSettings(Object.assign(this.#system.GetPhysicsSettings(), always, tuning));
  }

  addBody(shape: object, { mass, inertia, x = 0, angle = 0, settings }: BodyOptions): Body {
    const turn = jolt.Quat.prototype.sRotation(Z_AXIS, angle);
    const creation = new jolt.BodyCreationSettings(shape, new jolt.RVec3(x, 0, 0), turn, jolt.EMotionType_Dynamic, 0);
    creation.mLinearDamping = creation.mAngularDamping = creation.mFriction = 0;
    creation.mMaxLinearVelocity = creation.mMaxAngularVelocity = 1e9;
    creation.mRestitution = 1;
    creation.mAllowSleeping = false;
    creation.mOverrideMassProperties = jolt.EOverrideMassProperties_MassAndInertiaProvided;
    creation.mMassPropertiesOverride.mMass = mass;
    creation.mMassPropertiesOverride.mInertia = jolt.Mat44.prototype.sScale(inertia);
    const bodies = this.#system.GetBodyInterface();
    const body = bodies.CreateBody(Object.assign(creation, settings));
    // Jolt would replace a small inertia by a default.
    body.GetMotionProperties().SetInverseInertia(vector(1 / inertia, 1 / inertia, 1 / inertia), upright());
    bodies.AddBody(body.GetID(), jolt.EActivation_Activate);
    return body;
  }

  join(constraint: InstanceType<typeof jolt.TwoBodyConstraintSettings>, a: Body | undefined, b: Body): void {
    this.#system.AddConstraint(constraint.Create(a ?? this.#interface.sGetFixedToWorldBody(), b));
  }

  step(duration: number): void {
    this.#interface.Step(duration, 1);
  }

  readonly dispose = (): void => jolt.destroy(this.#interface);
}

function angleOf(body: Body): number {
  const turn = body.GetRotation();
  return 2 * Math.atan2(turn.GetZ(), turn.GetW());
}

function readMotion(body: Body, out: Float64Array, positionAt: number, velocityAt: number): void {
  const centre = body.GetCenterOfMassPosition();
  out[positionAt] = centre.GetX();
  out[positionAt + 1] = centre.GetY();
  const velocity = body.GetLinearVelocity();
  out[velocityAt] = velocity.GetX();
  out[velocityAt + 1] = velocity.GetY();
}

export function train(shafts: number, out: Float64Array, iterations: number): Run {
  const world = new World(0, false, { mNumVelocitySteps: iterations, mNumPositionSteps: 0 });
  // One allowed freedom is cheaper than a hinge.
  const settings = { mAllowedDOFs: jolt.EAllowedDOFs_RotationZ };
  const bodies = Array.from({ length: shafts }, (_, x) =>
    world.addBody(new jolt.SphereShape(0.1), { mass: 1, inertia: TRAIN.inertia, x, settings }),
  );
  for (let i = 0; i + 1 < shafts; i++) {
    const [driver, driven] = TRAIN.teeth(i);
    const gear = { mHingeAxis1: Z_AXIS, mHingeAxis2: Z_AXIS, mRatio: driven / driver };
    world.join(Object.assign(new jolt.GearConstraintSettings(), gear), bodies[i], bodies[i + 1]);
  }
  const last = bodies[shafts - 1];
  let torque = vector(0, 0, 0);
  let angle = 0;
  return {
    advance() {
      bodies[0].AddTorque(torque);
      world.step(TRAIN.step);
      // Its angles wrap, so the whole turns come from the speed.
      const speed = last.GetAngularVelocity().GetZ();
      const wrapped = angleOf(last);
      angle = wrapped + 2 * Math.PI * Math.round((angle + speed * TRAIN.step - wrapped) / (2 * Math.PI));
      out[0] = angle;
      out[1] = speed;
    },
    load(size) {
      torque = vector(0, 0, size);
    },
    dispose: world.dispose,
  };
}

export function jack(out: Float64Array, substeps = 1): Run {
  const world = new World(GRAVITY, true, {
    mNumVelocitySteps: 10,
    mNumPositionSteps: 2,
    mSpeculativeContactDistance: 0.3,
  });
  const [walls, tips] = [new jolt.StaticCompoundShapeSettings(), new jolt.StaticCompoundShapeSettings()];
  for (const { x, y, halfX, halfY } of slabs(0)) {
    walls.AddShape(vector(x, y, 0), upright(), new jolt.BoxShapeSettings(vector(halfX, halfY, 5), 0), 0);
  }
  for (const [x, y] of JACK.tips)
    tips.AddShape(vector(x, y, 0), upright(), new jolt.SphereShapeSettings(JACK.tipRadius), 0);
  const inPlane = { mAllowedDOFs: jolt.EAllowedDOFs_Plane2D };
  const spinning = { ...inPlane, mAngularVelocity: vector(0, 0, JACK.box.speed) };
  const box = world.addBody(walls.Create().Get(), { ...JACK.box, settings: spinning });
  const cross = world.addBody(tips.Create().Get(), { ...JACK.jack, settings: inPlane });
  const lift = vector(0, JACK.box.mass * GRAVITY, 0);
  const read = (body: Body, at: number): void => {
    readMotion(body, out, at, at + 3);
    out[at + 2] = angleOf(body);
    out[at + 5] = body.GetAngularVelocity().GetZ();
  };
  return {
    advance() {
      for (let i = 0; i < substeps; i++) {
        box.AddForce(lift);
        world.step(JACK.step / substeps);
      }
      read(box, 0);
      read(cross, 6);
    },
    dispose: world.dispose,
  };
}

export function pendulum(out: Float64Array): Run {
  const world = new World(GRAVITY, false, { mNumVelocitySteps: 1, mNumPositionSteps: 1 });
  const bob = world.addBody(new jolt.SphereShape(0.01), { mass: 1, inertia: 1, x: 1 });
  const ends = { mPoint1: new jolt.RVec3(0, 0, 0), mPoint2: new jolt.RVec3(1, 0, 0) };
  world.join(Object.assign(new jolt.DistanceConstraintSettings(), ends), undefined, bob);
  return {
    advance() {
      world.step(PENDULUM.step);
      readMotion(bob, out, 0, 2);
    },
    dispose: world.dispose,
  };
}
