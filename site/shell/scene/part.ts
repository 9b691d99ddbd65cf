import { Box3, Group, Matrix4, Mesh, Quaternion, Vector3 } from 'three';
import type { ModelNode, Solid } from 'wheelwork';
import { extremesOf } from './extremes';
import { boxOf, merge } from './merge';

const POINTS_A_SOLID = 120;
const UNSTRETCHED = new Vector3(1, 1, 1);

export interface Piece {
  /** "Node/solid" */
  path: string;
  solid: Solid;
  row: number;
  /** In the node's frame. */
  box: Box3;
  explode: Vector3;
  /** Worked out when first needed. */
  extremes?: Vector3[];
}

/** A node in three.js: its solids as one mesh, and where it stands. */
export class Part {
  readonly mesh = new Mesh();
  readonly group = new Group().add(this.mesh);
  readonly axis: Vector3;
  readonly explode: Vector3;
  readonly orientation = new Quaternion();
  /** Its origin as posed, before any explosion. */
  readonly at: Vector3;
  pieces: Piece[] = [];
  /** The rows that it owns in the table of solids. */
  rows = { first: 0, count: 0 };
  parent?: Part;
  /** For a broken variant, the part that it stands in for. */
  original?: Part;
  opacity = 1;
  broken = false;

  constructor(readonly node: ModelNode) {
    const [w, x, y, z] = node.orientation ?? [1, 0, 0, 0];
    this.orientation.set(x, y, z, w);
    this.group.quaternion.copy(this.orientation);
    this.axis = new Vector3(...node.axis);
    this.explode = new Vector3(...(node.explode ?? []));
    this.at = new Vector3(...node.origin);
  }

  /** The part whose pose, opacity and tint it takes. */
  get lead(): Part {
    return this.original ?? this;
  }

  get shown(): boolean {
    return this.lead.opacity > 0 && this.lead.broken === (this.original !== undefined);
  }

  setSolids(solids: Solid[]): void {
    this.mesh.geometry.dispose();
    this.mesh.geometry = merge(solids, this.rows.first);
    this.pieces = solids.map((solid, index) => ({
      path: `${this.node.name}/${solid.name}`,
      solid,
      row: this.rows.first + index,
      box: boxOf(solid),
      explode: new Vector3(...(solid.explode ?? [])),
    }));
  }

  /** From its frame to the world's, with the machine at rest. `further` is a solid's own share of the explosion. */
  atRest(explosion: number, further = new Vector3()): Matrix4 {
    const { node, explode, orientation, parent } = this.lead;
    const origin = explode
      .clone()
      .add(further)
      .multiplyScalar(explosion)
      .add(new Vector3(...node.origin));
    const own = new Matrix4().compose(origin, orientation, UNSTRETCHED);
    return parent ? own.premultiply(parent.atRest(explosion)) : own;
  }

  /** The same as `atRest`, as it is posed. */
  asPosed(explosion: number, further = new Vector3()): Matrix4 {
    const { at, explode, group, parent } = this.lead;
    const origin = explode.clone().add(further).multiplyScalar(explosion).add(at);
    const own = new Matrix4().compose(origin, group.quaternion, group.scale);
    return parent ? own.premultiply(parent.asPosed(explosion)) : own;
  }

  /** Around a solid as it is posed, in the world. */
  posedBox(piece: Piece, explosion: number): Box3 {
    const toWorld = this.asPosed(explosion, piece.explode);
    const [box, point] = [new Box3(), new Vector3()];
    piece.extremes ??= extremesOf(piece.solid);
    for (const extreme of piece.extremes) box.expandByPoint(point.copy(extreme).applyMatrix4(toWorld));
    return box;
  }

  /** A thinned-out cloud of a solid's vertices at rest. It frames a model far more tightly than its box does. */
  outline({ solid: { positions }, explode }: Piece, explosion: number): Vector3[] {
    const toWorld = this.atRest(explosion, explode);
    const vertices = positions.length / 3;
    // More for a large casting, whose lugs would be missed.
    const count = Math.min(vertices, POINTS_A_SOLID + Math.floor(vertices / 50));
    return Array.from({ length: count }, (_, index) =>
      new Vector3().fromArray(positions, 3 * Math.floor((index * vertices) / count)).applyMatrix4(toWorld),
    );
  }
}
