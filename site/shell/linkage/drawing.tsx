// Draws a linkage inside the caller's <svg>. The world's point (x, y) is at (x·scale, -y·scale) pixels, so the caller
// only moves the origin:
//
//   const linkage = useMemo(() => linkageOf(machine.report()), [machine]);   // or unassembledOf(document)
//   <g transform={`translate(${left} ${top})`}>
//     <TracedPath points={foot} scale={scale} />
//     <LinkageDrawing linkage={linkage} poses={machine.state()} scale={scale} selected={['crank']} forces />
//   </g>
//
// Keep the same `linkage` object from frame to frame, since shapes are worked out once for each. Whatever is drawn of
// an element is in a group with its name in `data-name`. `boundsOf` in shapes.ts tells what to keep in view.
import { useMemo } from 'preact/hooks';
import type { Vector } from '../plane';
import { line } from '../svg-paths';
import { BodyShape } from './bodies';
import { FittingMark } from './fittings';
import { LoadArrow, Reactions } from './forces';
import { Pedestal, Pin, Tie } from './joints';
import { layersOf } from './layers';
import { inWorld, type Joint, type Linkage, type Poses } from './linkage';
import { type Pen, toPixels } from './pen';
import { shapesOf } from './shapes';
import { Guide, Runner, travelOf } from './sliders';
import './linkage.css';

export interface LinkageDrawingProps {
  linkage: Linkage;
  poses: Poses;
  /** Pixels to a metre. */
  scale: number;
  /** The names of elements to draw in the accent's colour. */
  selected?: readonly string[];
  /** The names of elements to draw in the warning's colour. */
  faulty?: readonly string[];
  /** Draws an arrow for the force of each joint on its `a`. */
  forces?: boolean;
  /** Draws one at each point at which outlines press on each other. */
  contactForces?: boolean;
}

const NONE: string[] = [];

/** Half a bar's width in pixels: in proportion to the linkage, within what can be seen and does not crowd. */
export const gaugeOf = (linkage: Linkage, scale: number): number =>
  Math.round(2 * Math.min(8, Math.max(3, 0.045 * shapesOf(linkage).span * scale))) / 2;

export function LinkageDrawing(props: LinkageDrawingProps) {
  const { linkage, poses, scale, selected = NONE, faulty = NONE, forces, contactForces } = props;
  const { joints, fittings, loads } = linkage;
  const { shapes, guides } = shapesOf(linkage);
  const { layers, foremost } = useMemo(() => layersOf(shapes, joints), [shapes, joints]);
  const tag: Pen['tag'] = (name, classes = '') => ({
    class: `${classes}${selected.includes(name) ? ' chosen' : ''}${faulty.includes(name) ? ' at-fault' : ''}`,
    'data-name': name,
  });
  const pen: Pen = { poses, scale, gauge: gaugeOf(linkage, scale), tag };
  // A slider's line has no ends, so its guide grows to cover all the travel that has been seen.
  const stretches = useMemo(() => new Map(guides), [guides]);
  const guideOf = (slider: Joint) => {
    const travel = travelOf(slider, poses);
    const [least, most] = stretches.get(slider.name) as Vector;
    const stretch: Vector = [Math.min(least, travel), Math.max(most, travel)];
    stretches.set(slider.name, stretch);
    return <Guide key={slider.name} slider={slider} stretch={stretch} pen={pen} />;
  };
  // What hangs from the ground as it starts has its bracket above it.
  const hanging = useMemo(
    () => joints.filter(({ kind, a, b }) => kind !== 'pin' && inWorld(poses, a)[1] < inWorld(poses, b)[1]),
    [joints],
  );
  // An outline would hide the bracket, the motor and the spring of a pin, so those lie over it.
  const solids = new Set(shapes.flatMap(({ body }) => (body.outline ? [body.name] : [])));
  const isOnSolid = ({ kind, a }: Joint) => kind === 'pin' && solids.has(a.body ?? '');
  const behind = joints.filter((joint) => !isOnSolid(joint));
  const mountOf = (joint: Joint) => {
    if (joint.b.body) return null;
    if (joint.kind === 'slider') return guideOf(joint);
    return <Pedestal key={joint.name} joint={joint} above={hanging.includes(joint)} pen={pen} />;
  };
  const fittingsOn = (among: Joint[]) =>
    fittings.map((fitting) => {
      const joint = among.find(({ name }) => name === fitting.joint);
      return joint && <FittingMark key={fitting.name} fitting={fitting} joint={joint} pen={pen} />;
    });
  // A marked pin shows through whatever lies over it.
  const marked = joints.filter(
    ({ name, kind }) => kind === 'pin' && (selected.includes(name) || faulty.includes(name)),
  );
  const jointOf = (joint: Joint) => {
    const Piece = joint.kind === 'pin' ? Pin : joint.kind === 'slider' ? Runner : Tie;
    return <Piece key={joint.name} joint={joint} pen={pen} />;
  };

  return (
    <g class="linkage">
      <g>{behind.map(mountOf)}</g>
      <g>{fittingsOn(behind)}</g>
      {layers.map(({ shape, under, slots, over }) => (
        <g key={shape.body.name}>
          {under.map(jointOf)}
          <BodyShape shape={shape} pen={pen}>
            {slots.map(guideOf)}
          </BodyShape>
          {over.filter(isOnSolid).map(mountOf)}
          {solids.size > 0 && fittingsOn(over.filter(isOnSolid))}
          {over.map(jointOf)}
        </g>
      ))}
      <g>{foremost.map(jointOf)}</g>
      <g>{marked.map(jointOf)}</g>
      <g>
        {loads.map((load) => (
          <LoadArrow key={load.name} load={load} pen={pen} />
        ))}
      </g>
      {(forces || contactForces) && (
        <Reactions linkage={linkage} ofJoints={forces} ofContacts={contactForces} labelled={selected} pen={pen} />
      )}
    </g>
  );
}

/** Where a point has been, in metres in the world. */
export function TracedPath({ points, scale }: { points: Vector[]; scale: number }) {
  return <path class="traced-path" d={line(points.map((point) => toPixels(point, scale)))} />;
}
