// The library's index would bring its SVG writer too, which more than doubles the download.
import parseString, { type Dxf, type Entity } from 'dxf/src/parseString.js';
import { plus, times, turned, type Vector } from '../../shell/plane';
import { type Drawing, MOST_CURVES, type Stroke, tooLarge } from './drawing';
import { curvesOf, vectorOf } from './dxf-curves';

type Placing = (point: Vector) => Vector;

/** Metres in a unit, by the header's $INSUNITS. */
const UNITS: Record<number, number> = {
  1: 0.0254,
  2: 0.3048,
  4: 1e-3,
  5: 1e-2,
  6: 1,
  8: 2.54e-8,
  9: 2.54e-5,
  10: 0.9144,
  13: 1e-6,
  14: 0.1,
};
const DEEPEST = 20;
const FROZEN = 1;
const COMMENT = '999';
/** The kinds of line that mark centres, hidden edges and construction. */
const BROKEN_LINE = /cent(er|re)|dash|dot|hidden|phantom|divide/i;
/** These are given in their own plane, which a mirror may have turned over. */
const IN_OWN_PLANE = ['CIRCLE', 'ARC', 'LWPOLYLINE', 'POLYLINE', 'INSERT'];

const holdsNumber = (code: number): boolean => (code >= 10 && code < 100) || (code >= 210 && code < 240);

/** The library takes whatever it is given, so what it would misread is refused first. */
function parsed(text: string): Dxf {
  if (text.startsWith('AutoCAD Binary DXF')) throw new Error('It is a binary DXF. Save it as an ASCII one.');
  const lines = text.split(/\r\n|\r|\n/).map((line) => line.trim());
  const [first, end] = [lines.findIndex(Boolean), lines.lastIndexOf('EOF')];
  if (!lines.includes('SECTION')) throw new Error('It is not a DXF drawing.');
  if (end < 0) throw new Error('It is cut off: it does not end in EOF.');
  const kept: string[] = [];
  for (let line = first; line < end; line += 2) {
    const [code = '', value = ''] = lines.slice(line, line + 2);
    if (!/^-?\d+$/.test(code)) throw new Error(`It is damaged: line ${line + 1} should hold a group code.`);
    if (holdsNumber(Number(code)) && (value === '' || Number.isNaN(Number(value)))) {
      throw new Error(`It is damaged: “${value.slice(0, 20)}” on line ${line + 2} is not a number.`);
    }
    // Some of LibreCAD's own parts end their header twice.
    if (value !== 'ENDSEC' || ['SECTION', 'EOF'].includes(lines[line + 3] ?? '') || lines[line + 2] === COMMENT)
      kept.push(code, value);
  }
  try {
    return parseString(kept.join('\n'));
  } catch {
    throw new Error('It is damaged: its sections are not those of a DXF drawing.');
  }
}

export function readDxf(text: string): Drawing {
  const { header, tables, blocks, entities } = parsed(text);
  const notes = new Set<string>();
  const unit = UNITS[header.insUnits ?? 0] ?? 1e-3;
  if (!UNITS[header.insUnits ?? 0]) notes.add('It names no unit, so millimetres were taken.');
  const strokes: Stroke[] = [];
  let count = 0;

  const visit = (entity: Entity, outer: Placing, depth: number): void => {
    const layer = tables.layers?.[entity.layer ?? ''];
    const isOff = (layer?.colorNumber ?? 0) < 0 || (layer?.flags ?? 0) & FROZEN;
    if (isOff || entity.visible === false || entity.paperSpace) return;
    const { lineTypeName = 'BYLAYER', extrusionX = 0, extrusionY = 0, extrusionZ = 1 } = entity;
    if (BROKEN_LINE.test(/bylayer/i.test(lineTypeName) ? (layer?.lineTypeName ?? '') : lineTypeName)) {
      notes.add('Its dashed lines are left out.');
      return;
    }
    if (/TEXT|DIMENSION|HATCH/.test(entity.type)) notes.add('Its text, dimensions and hatching are left out.');
    const hasPlane = IN_OWN_PLANE.includes(entity.type);
    if (hasPlane && Math.hypot(extrusionX, extrusionY) > 1e-6) {
      throw new Error('It is not drawn in the plane of x and y. Export a flat sketch or face.');
    }
    const place: Placing = hasPlane && extrusionZ < 0 ? ([x, y]) => outer([-x, y]) : outer;
    const curves = curvesOf(entity);
    count += curves.length;
    if (count > MOST_CURVES) throw tooLarge();
    if (curves.length > 0) strokes.push({ curves: curves.map((curve) => (share) => place(curve(share))) });
    if (entity.type !== 'INSERT') return;

    const block = blocks.find(({ name }) => name === entity.block);
    if (!block) throw new Error(`It uses a block, “${entity.block}”, that it does not hold.`);
    if (depth > DEEPEST) throw new Error(`Its block “${entity.block}” holds itself.`);
    const { scaleX = 1, scaleY = 1, rotation = 0, rowSpacing = 0, columnSpacing = 0 } = entity;
    const columns = entity.columnCount || 1;
    for (let copy = 0; copy < columns * (entity.rowCount || 1); copy++) {
      if (++count > MOST_CURVES) throw tooLarge();
      const offset: Vector = [(copy % columns) * columnSpacing, Math.floor(copy / columns) * rowSpacing];
      const inner: Placing = ([x, y]) => {
        const scaled: Vector = [(x - (block.x ?? 0)) * scaleX, (y - (block.y ?? 0)) * scaleY];
        return place(plus(vectorOf(entity), turned(plus(scaled, offset), (rotation * Math.PI) / 180)));
      };
      for (const each of block.entities ?? []) visit(each, inner, depth + 1);
    }
  };
  for (const entity of entities) visit(entity, (point) => times(point, unit), 0);
  return { strokes, notes: [...notes] };
}
