import { Box3, type Mesh, Quaternion, Scene, Vector3 } from 'three';
import type { ModelNode, Solid } from 'wheelwork';
import type { Box, Cut, Point } from '../geometry';
import { CUT_FACE, FINISHES, POLISH } from './finishes';
import { Part, type Piece } from './part';
import { CUT_FACE_ROW, FIRST_SOLID_ROW, SolidTable } from './solid-table';

/** Which pass draws a mesh. */
export const LAYERS = { whole: 1, cut: 2, translucent: 3, liquid: 4, bulky: 5 };

// Only the largest nodes shade the ground, which keeps a change of view under 100 draw calls.
const BULKY_NODES = 8;

/** The core's meshes in three.js, with the few things that a page does to them. */
export class Model {
  readonly scene = new Scene();
  table!: SolidTable;
  /** The solid that glows, as "Node/solid". */
  chosen?: string;
  /** No casting or forging shows its grain. */
  polished = false;
  /** Counts the changes of its overall shape, which the shadow on the ground follows. */
  shape = 0;
  private readonly parts = new Map<string, Part>();
  private readonly bulky: Part[];
  private cuts: Cut[] = [];
  private explosion = 0;
  private highlighted = new Map<string, number>();
  // A map, since a node may be called "constructor".
  private tints = new Map<string, string>();

  /** `reach` holds points that its moving parts will come to. */
  constructor(
    readonly nodes: ModelNode[],
    public reach: Point[] = [],
  ) {
    for (const node of nodes) this.parts.set(node.name, new Part(node));
    for (const part of this.parts.values()) {
      const { parent, replaces } = part.node;
      if (parent) part.parent = this.part(parent);
      if (replaces) part.original = this.part(replaces);
      if (part.original) part.original.group.add(part.mesh);
      else (part.parent?.group ?? this.scene).add(part.group);
    }
    this.scene.matrixWorldAutoUpdate = false;
    this.build((part) => part.node.solids);
    const bulk = (part: Part) =>
      [...this.boundsOf(part, part.pieces, 0).getSize(new Vector3())].reduce((a, b) => a * b);
    const originals = [...this.parts.values()].filter(({ original }) => !original);
    this.bulky = originals.sort((a, b) => bulk(b) - bulk(a)).slice(0, BULKY_NODES);
  }

  has(name: string): boolean {
    return this.parts.has(name);
  }

  /** A point of a node's bounding box at rest, or of one of its solids', by fractions of the box's sides. */
  pointIn(fractions: Point, name: string, solid?: string, explosion = 0): Point {
    const part = this.part(name);
    const pieces = part.pieces.filter((piece) => solid === undefined || piece.solid.name === solid);
    if (pieces.length === 0) throw new Error(`The node ${name} has no solid ${solid}.`);
    const bounds = this.boundsOf(part, pieces, explosion);
    const offset = bounds.getSize(new Vector3()).multiply(new Vector3(...fractions));
    return offset.add(bounds.min).toArray();
  }

  /** Points on the solids whose "Node/solid" matches, at rest. Broken variants are left out. */
  outline(paths = /./, explosion = 0): Point[] {
    return [...this.parts.values()]
      .filter(({ original }) => !original)
      .flatMap((part) => part.pieces.flatMap((piece) => (paths.test(piece.path) ? part.outline(piece, explosion) : [])))
      .map((point) => point.toArray());
  }

  /** A box in the world around each of a node's solids, as it is posed. */
  posedBoxes(name: string, explosion = 0): Box[] {
    const part = this.part(name);
    return part.pieces
      .map((piece) => part.posedBox(piece, explosion))
      .map(({ min, max }) => [min.toArray(), max.toArray()]);
  }

  /** Around its reach and all its parts, hidden or not, at rest and as far exploded as it is. */
  bounds(): Box3 {
    const bounds = new Box3().setFromArray(this.reach.flat());
    for (const part of this.parts.values()) bounds.union(this.boundsOf(part, part.pieces, this.explosion));
    return bounds;
  }

  /** About the node's axis, and then by `lean`: a turn about that vector of the world, by its length. */
  turn(name: string, angle: number, lean?: Point): void {
    const { group, axis, orientation } = this.part(name);
    group.quaternion.setFromAxisAngle(axis, angle).premultiply(orientation);
    if (!lean) return;
    const about = new Vector3(...lean);
    group.quaternion.premultiply(new Quaternion().setFromAxisAngle(about.clone().normalize(), about.length()));
  }

  /** From where the node rests: a turn about its axis, a shift in its parent's frame, and a scale along its own axes. */
  move(name: string, angle: number, shift: Point, scale: Point): void {
    const { at, node, group } = this.part(name);
    this.turn(name, angle);
    at.set(...node.origin).add(new Vector3(...shift));
    group.scale.set(...scale);
  }

  /** Along x, in metres from where the node rests. */
  slide(name: string, travel: number): void {
    const { at, node } = this.part(name);
    at.x = node.origin[0] + travel;
  }

  /** Puts the node's origin at a point of the world. */
  place(name: string, at: Point): void {
    this.part(name).at.set(...at);
  }

  /** Along y, about the node's origin. */
  stretch(name: string, factor: number): void {
    this.part(name).group.scale.y = factor;
  }

  /** From 0, assembled, to 1. */
  explode(amount: number): void {
    if (amount !== this.explosion) this.shape++;
    this.explosion = amount;
  }

  /** Cuts boxes out of nodes, and closes and paints the faces that this leaves. A node may be in one cut. */
  cut(cuts: Cut[]): void {
    if (JSON.stringify(cuts) !== JSON.stringify(this.cuts)) this.shape++;
    this.cuts = cuts;
  }

  /** Every box that is cut away, and the nodes that it cuts. */
  get cutBoxes(): { box: Box; nodes: string[] }[] {
    return this.cuts.flatMap(({ boxes, nodes }) => boxes.map((box) => ({ box, nodes })));
  }

  /** A bit for each of `cutBoxes` that cuts the node. */
  cutsThrough(name: string): number {
    return this.cutBoxes.reduce((bits, { nodes }, box) => (nodes.includes(name) ? bits | (1 << box) : bits), 0);
  }

  /** The meshes of these nodes that a layer now draws. */
  meshesOn(layer: number, names: string[]): Mesh[] {
    const meshes = names.flatMap((name) => this.parts.get(name)?.mesh ?? []);
    return meshes.filter(({ visible, layers }) => visible && layers.isEnabled(layer));
  }

  setOpacity(name: string, opacity: number): void {
    this.part(name).opacity = opacity;
  }

  /** Shows the node's broken variant in its place, if it has one. */
  setBroken(name: string, broken: boolean): void {
    this.part(name).broken = broken && this.nodes.some(({ replaces }) => replaces === name);
  }

  replaceSolids(name: string, solids: Solid[]): void {
    const part = this.part(name);
    if (solids.length <= part.rows.count) part.setSolids(solids);
    else this.build((each) => (each === part ? solids : each.pieces.map(({ solid }) => solid)));
  }

  /** Gives the accent colour to the solids named as "Node/solid", and their own to the rest. A map gives each a share of it. */
  highlight(paths: string[] | Map<string, number>): void {
    this.highlighted = paths instanceof Map ? paths : new Map(paths.map((path) => [path, 1]));
  }

  /** CSS colours by "Node" or "Node/solid". While there are any, nothing is highlighted. Cut faces follow their node. */
  tint(colours: Record<string, string>): void {
    this.tints = new Map(Object.entries(colours));
  }

  /** The "Node/solid" in a row of the table. */
  pathAt(row: number): string | undefined {
    return [...this.parts.values()].flatMap(({ pieces }) => pieces).find((piece) => piece.row === row)?.path;
  }

  /** The row of the liquid that is shown and cut, if there is one. */
  liquidRow(): number | undefined {
    const isCutLiquid = (part: Part) => part.shown && this.isCut(part) && this.layerOf(part) === LAYERS.liquid;
    return [...this.parts.values()].find(isCutLiquid)?.rows.first;
  }

  /** Brings the scene and the table up to date, before a drawing. */
  settle(): void {
    for (const { group, at, explode } of this.parts.values()) {
      group.position.copy(at).addScaledVector(explode, this.explosion);
    }
    this.table.finish(CUT_FACE_ROW, {
      ...CUT_FACE,
      colour: this.tints.get(this.cuts[0]?.nodes[0] ?? '') ?? CUT_FACE.colour,
    });
    for (const child of this.scene.children) child.updateMatrixWorld();
    for (const part of this.parts.values()) {
      const before = [part.mesh.visible, part.mesh.layers.mask].join();
      part.mesh.visible = part.shown && part.pieces.length > 0;
      const layer = this.layerOf(part);
      part.mesh.layers.set(layer);
      if (layer <= LAYERS.cut && this.bulky.includes(part.lead)) part.mesh.layers.enable(LAYERS.bulky);
      if (before !== [part.mesh.visible, part.mesh.layers.mask].join()) this.shape++;
      if (part.mesh.visible) this.tabulate(part);
    }
  }

  dispose(): void {
    for (const { mesh } of this.parts.values()) mesh.geometry.dispose();
    this.table.texture.dispose();
  }

  private build(solidsOf: (part: Part) => Solid[]): void {
    let first = FIRST_SOLID_ROW;
    for (const part of this.parts.values()) {
      const solids = solidsOf(part);
      part.rows = { first, count: solids.length };
      part.setSolids(solids);
      first += solids.length;
    }
    this.table?.texture.dispose();
    this.table = new SolidTable(first);
  }

  private isCut({ node }: Part): boolean {
    return this.cutsThrough(node.name) > 0;
  }

  private layerOf(part: Part): number {
    if (part.pieces.some(({ solid }) => FINISHES[solid.material].opacity < 1)) return LAYERS.liquid;
    if (part.lead.opacity < 1) return LAYERS.translucent;
    return this.isCut(part) ? LAYERS.cut : LAYERS.whole;
  }

  private tabulate(part: Part): void {
    const { group, parent, node, opacity } = part.lead;
    const turn = group.getWorldQuaternion(new Quaternion());
    const parentTurn = parent?.group.getWorldQuaternion(new Quaternion()) ?? new Quaternion();
    const cuts = this.cutsThrough(part.node.name);
    const untinted = this.tints.size === 0;
    const axis = part.axis.clone().applyQuaternion(turn);
    for (const { path, solid, row, box, explode } of part.pieces) {
      const finish = { ...FINISHES[solid.material], ...(this.polished && POLISH) };
      const leadPath = `${node.name}/${solid.name}`;
      const accent = untinted ? this.highlighted.get(leadPath) : 0;
      const colour = this.tints.get(leadPath) ?? this.tints.get(node.name) ?? finish.colour;
      this.table.finish(row, { ...finish, colour, opacity: finish.opacity * opacity }, accent);
      const offset = explode.clone().multiplyScalar(this.explosion).applyQuaternion(parentTurn);
      const centre = box.getCenter(new Vector3()).applyMatrix4(group.matrixWorld).add(offset);
      this.table.place(row, { centre, turn, axis, offset, cuts, glows: path === this.chosen });
    }
  }

  private boundsOf(part: Part, pieces: Piece[], explosion: number): Box3 {
    const bounds = new Box3();
    for (const { box, explode } of pieces) bounds.union(box.clone().applyMatrix4(part.atRest(explosion, explode)));
    return bounds;
  }

  private part(name: string): Part {
    const part = this.parts.get(name);
    if (!part) throw new Error(`The model has no node ${name}. It has ${[...this.parts.keys()].join(', ')}.`);
    return part;
  }
}
