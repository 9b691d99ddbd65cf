// A GLB file as solids in millimetres, read by glTF-Transform and manifold-3d.
import { Logger, type Node, NodeIO } from '@gltf-transform/core';
import createManifold, { type Manifold } from 'manifold-3d';
import { Matrix4, Quaternion, Vector3 } from 'three';

export const MM_A_METRE = 1000;

export const kernel = await createManifold();
kernel.setup();

export interface Group {
  name: string;
  parent?: Group;
  rest: Matrix4;
  axis: Vector3;
  extras: Record<string, unknown>;
  bodies: Body[];
}

export interface Body {
  /** "NODE/SOLID". */
  name: string;
  group: Group;
  material: string;
  /** Its figures, and in an assembled model its `element`. */
  extras: Record<string, unknown>;
  /** Three corners after another, in the group's frame. */
  corners: Vector3[];
  /** Missing if the mesh is not closed. */
  solid?: Manifold;
}

export type Closed = Body & { solid: Manifold };

export const bodiesIn = (groups: Group[]): Body[] => groups.flatMap(({ bodies }) => bodies);
export const isClosed = (body?: Body): body is Closed => body?.solid !== undefined;

/** Radians about each group's own axis, and metres along x. */
export interface Pose {
  name: string;
  angles: Record<string, number>;
  travels: Record<string, number>;
}

// Vertices are one only where their coordinates are equal, so no crack is welded shut.
function solidOf(points: Vector3[], indices: number[]): Manifold | undefined {
  const coordinates = new Float32Array(3 * points.length);
  for (const [index, point] of points.entries()) point.toArray(coordinates, 3 * index);
  const byHash = new Map<number, number[]>();
  const welded = points.map((point, index) => {
    const hash = point.x + Math.PI * point.y + Math.E * point.z;
    const earlier = byHash.get(hash) ?? [];
    const same = earlier.find((other) => points[other]?.equals(point));
    if (same === undefined) earlier.push(index);
    byHash.set(hash, earlier);
    return same ?? index;
  });
  const mesh = new kernel.Mesh({
    numProp: 3,
    vertProperties: coordinates,
    triVerts: Uint32Array.from(indices.map((index) => welded[index] ?? 0)),
  });
  try {
    const solid = new kernel.Manifold(mesh);
    if (solid.volume() > 0) return solid;
    solid.delete();
  } catch {
    // It is not a manifold.
  }
  return undefined;
}

function inMillimetres(node: Node): Matrix4 {
  const origin = new Vector3().fromArray(node.getTranslation()).multiplyScalar(MM_A_METRE);
  // A spare is hidden by a scale of 0, and is measured at its full size.
  const scale = node.getExtras().replaces ? new Vector3(1, 1, 1) : new Vector3().fromArray(node.getScale());
  return new Matrix4().compose(origin, new Quaternion().fromArray(node.getRotation()), scale);
}

function bodiesOf(node: Node, group: Group): Body[] {
  const place = inMillimetres(node);
  return (node.getMesh()?.listPrimitives() ?? []).map((primitive) => {
    const positions = primitive.getAttribute('POSITION')?.getArray() ?? [];
    const points = Array.from({ length: positions.length / 3 }, (_, index) =>
      new Vector3()
        .fromArray(positions, 3 * index)
        .multiplyScalar(MM_A_METRE)
        .applyMatrix4(place),
    );
    const indices = Array.from<number>(primitive.getIndices()?.getArray() ?? []);
    return {
      name: `${group.name}/${node.getName()}`,
      group,
      material: primitive.getMaterial()?.getName() ?? '',
      extras: node.getExtras(),
      corners: indices.map((index) => points[index] ?? new Vector3()),
      solid: solidOf(points, indices),
    };
  });
}

export async function readAssembly(glb: Uint8Array): Promise<Group[]> {
  const file = await new NodeIO().setLogger(new Logger(Logger.Verbosity.ERROR)).readBinary(glb);
  const groups: Group[] = [];
  const add = (node: Node, parent?: Group): void => {
    const extras = node.getExtras();
    const axis = new Vector3().fromArray((extras.axis as number[] | undefined) ?? [1, 0, 0]);
    const group: Group = { name: node.getName(), parent, rest: inMillimetres(node), axis, extras, bodies: [] };
    groups.push(group);
    for (const child of node.listChildren()) {
      if (child.getMesh()) group.bodies.push(...bodiesOf(child, group));
      else add(child, group);
    }
  };
  for (const node of file.getRoot().listScenes()[0]?.listChildren() ?? []) add(node);
  return groups;
}

export function release(groups: Group[]): void {
  for (const { solid } of bodiesIn(groups)) solid?.delete();
}

/** From the group's frame to the world's. `extra` is a further turn about its axis. */
export function placeOf(group: Group, pose: Pose, extra = 0): Matrix4 {
  const turn = new Quaternion().setFromAxisAngle(group.axis, (pose.angles[group.name] ?? 0) + extra);
  const place = new Matrix4()
    .makeTranslation(MM_A_METRE * (pose.travels[group.name] ?? 0), 0, 0)
    .multiply(group.rest)
    .multiply(new Matrix4().makeRotationFromQuaternion(turn));
  return group.parent ? place.premultiply(placeOf(group.parent, pose)) : place;
}

/** Lends a moved copy of a solid to a measurement. The kernel's objects are not collected as garbage. */
export function withMoved<T>(solid: Manifold, move: Matrix4, measure: (moved: Manifold) => T): T {
  const moved = solid.transform(move.elements);
  try {
    return measure(moved);
  } finally {
    moved.delete();
  }
}

/** Turns a group's frame so that its axis is z. */
export function upright(group: Group): Matrix4 {
  return new Matrix4().makeRotationFromQuaternion(
    new Quaternion().setFromUnitVectors(group.axis, new Vector3(0, 0, 1)),
  );
}
