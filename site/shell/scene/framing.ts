import { Matrix4, type PerspectiveCamera, Quaternion, Vector3 } from 'three';

export const FIELD_OF_VIEW_DEG = 24;

/** Where a camera stands, and what it looks at. */
export interface Shot {
  position: Vector3;
  target: Vector3;
}

/**
 * The nearest camera that looks from `direction` and sees every point, and what it looks at.
 * `across` and `up` are the tangents of half its field of view.
 */
export function frame(points: Vector3[], direction: Vector3, across: number, up: number): Shot {
  const toWorld = new Matrix4().lookAt(direction, new Vector3(), new Vector3(0, 1, 0));
  const toCamera = toWorld.clone().transpose();
  const seen = points.map((point) => point.clone().applyMatrix4(toCamera));
  const most = (measure: (point: Vector3) => number) => seen.reduce((max, p) => Math.max(max, measure(p)), -Infinity);

  // Two opposite sides of the view, pushed in until they touch the model, meet where the camera must stand.
  const enclose = (axis: 'x' | 'y', tangent: number) => {
    const high = most((point) => point[axis] + tangent * point.z);
    const low = most((point) => -point[axis] + tangent * point.z);
    return { middle: (high - low) / 2, depth: (high + low) / (2 * tangent) };
  };
  const [x, y] = [enclose('x', across), enclose('y', up)];
  const middleDepth = (most((point) => point.z) - most((point) => -point.z)) / 2;
  return {
    position: new Vector3(x.middle, y.middle, Math.max(x.depth, y.depth)).applyMatrix4(toWorld),
    target: new Vector3(x.middle, y.middle, middleDepth).applyMatrix4(toWorld),
  };
}

/** Part of the way from one shot to another, going round the model and not through it. */
export function between(from: Shot, to: Shot, share: number): Shot {
  const [start, end] = [from, to].map(({ position, target }) => position.clone().sub(target)) as [Vector3, Vector3];
  const turn = new Quaternion().setFromUnitVectors(start.clone().normalize(), end.clone().normalize());
  const distance = start.length() * (end.length() / start.length()) ** share;
  const target = from.target.clone().lerp(to.target, share);
  const arm = start.applyQuaternion(new Quaternion().slerp(turn, share)).setLength(distance);
  return { position: arm.add(target), target };
}

export function aim(camera: PerspectiveCamera, { position, target }: Shot): void {
  camera.position.copy(position);
  camera.lookAt(target);
  clip(camera, position.distanceTo(target));
}

/** Sets the nearest and the furthest that it sees, for a subject at that distance. */
export function clip(camera: PerspectiveCamera, distance: number): void {
  Object.assign(camera, { near: distance / 20, far: distance * 100 }).updateProjectionMatrix();
}
