// The file is parsed into a document of its own, which is never shown, so nothing in it runs or loads.
import { boxOf } from '../../shell/linkage/sides';
import type { Vector } from '../../shell/plane';
import { type Curve, type Drawing, MOST_CURVES, type Stroke, tooLarge } from './drawing';
import { pathDataOf, subpathsOf } from './svg-path';
import { type Style, stylesIn } from './svg-style';

const INCH = 0.0254;
const PIXELS: Record<string, number> = { '': 1, px: 1, mm: 96 / 25.4, cm: 96 / 2.54, in: 96, pt: 96 / 72, pc: 16 };
const LENGTH = /^([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)\s*([a-z%]*)$/;
const UPRIGHT = ['y', 'y1', 'y2', 'cy', 'ry', 'height'];
const GROUPS = ['g', 'a', 'switch', 'svg'];
const BLANK_FILL = /^(none|white|transparent|#fff|#ffffff)$/;
const DEEPEST = 100;

const LEFT_OUT: Record<string, string> = {
  text: 'Its text is left out; turn text into paths to keep it.',
  image: 'Its pictures are left out; trace a picture to keep it.',
};

/** What an element has from those that it lies in. */
interface Setting {
  transforms: string[];
  style: Style;
  /** What a percentage is of. */
  room: Vector;
  depth: number;
}

function lengthsOf(element: Element, room: Vector) {
  return (name: string, otherwise = 0): number => {
    const text = element.getAttribute(name)?.trim().toLowerCase();
    if (!text || text === 'auto') return otherwise;
    const [, number, unit = ''] = LENGTH.exec(text) ?? [];
    const size = unit === '%' ? room[UPRIGHT.includes(name) ? 1 : 0] / 100 : PIXELS[unit];
    if (number === undefined || typeof size !== 'number') {
      throw new Error(`The ${name} of a ${element.localName} in it, “${text.slice(0, 20)}”, is not a length.`);
    }
    return Number(number) * size;
  };
}

function viewBoxOf(element: Element): [number, number, number, number] | undefined {
  const text = element.getAttribute('viewBox')?.trim();
  if (!text) return undefined;
  const [x = 0, y = 0, width = 0, height = 0, ...more] = text.split(/[\s,]+/).map(Number);
  if (!(width > 0 && height > 0) || more.length > 0) throw new Error('Its viewBox is not a place and a size.');
  return [x, y, width, height];
}

/** The setting within an `svg` or a `symbol` that is shown at this size. */
function within(element: Element, setting: Setting, size: Vector): Setting {
  const box = viewBoxOf(element);
  if (!box) return { ...setting, room: size };
  const [x, y, width, height] = box;
  const aspect = element.getAttribute('preserveAspectRatio') ?? '';
  const scales: Vector = [size[0] / width, size[1] / height];
  const even = aspect.includes('slice') ? Math.max(...scales) : Math.min(...scales);
  const [sx, sy] = aspect.includes('none') ? scales : [even, even];
  const share = (axis: string) => (aspect.includes(`${axis}Min`) ? 0 : aspect.includes(`${axis}Max`) ? 1 : 0.5);
  const left = share('x') * (size[0] - sx * width) - sx * x;
  const top = share('Y') * (size[1] - sy * height) - sy * y;
  const transforms = [...setting.transforms, `matrix(${sx} 0 0 ${sy} ${left} ${top})`];
  return { ...setting, transforms, room: [width, height] };
}

function rootOf(text: string): Element {
  const document = new DOMParser().parseFromString(text.trim(), 'image/svg+xml');
  const [fault] = Array.from(document.getElementsByTagName('parsererror'));
  if (fault) {
    const line = /line (?:number )?(\d+)/i.exec(fault.textContent ?? '')?.[1];
    throw new Error(`It is damaged or cut off: its XML breaks${line ? ` on line ${line}` : ''}.`);
  }
  if (document.documentElement.localName !== 'svg') throw new Error('It is XML, but not an SVG drawing.');
  return document.documentElement;
}

/** The page's size in pixels. A side that is left out, or is a percentage, follows the viewBox. */
function pageOf(root: Element): Vector {
  const [, , boxWidth = 0, boxHeight = 0] = viewBoxOf(root) ?? [];
  const length = lengthsOf(root, [0, 0]);
  const [width, height] = [length('width'), length('height')];
  const scale = width / boxWidth || height / boxHeight || 1;
  return [width || scale * boxWidth || 0, height || scale * boxHeight || 0];
}

export function readSvg(text: string): Drawing {
  const root = rootOf(text);
  const styleOf = stylesIn(root);
  const byId = new Map(Array.from(root.getElementsByTagName('*'), (each) => [`#${each.getAttribute('id')}`, each]));
  const notes = new Set<string>();
  const hasUnit = ['width', 'height'].some((side) => /(mm|cm|in|pt|pc)\s*$/i.test(root.getAttribute(side) ?? ''));
  // Illustrator writes its points as pixels.
  const toInch = !hasUnit && text.includes('Adobe Illustrator') ? 72 : 96;
  if (!hasUnit) notes.add(`It names no unit, so ${toInch} of its pixels were taken for an inch.`);
  const [page, pixel] = [pageOf(root), INCH / toInch];
  const found: (Stroke & { isBackground: boolean })[] = [];
  let count = 0;

  const fillsPage = (curves: Curve[]) => {
    const [low, high] = boxOf(curves.map((curve) => curve(0)));
    return page.every((side, axis) => side > 0 && (high[axis] ?? 0) - (low[axis] ?? 0) > 0.999 * side * pixel);
  };
  const visitChildren = (parent: Element, setting: Setting) => {
    for (const node of Array.from(parent.childNodes)) if (node.nodeType === 1) visit(node as Element, setting);
  };
  const visit = (element: Element, outer: Setting, usedAt?: Vector): void => {
    if (++count > MOST_CURVES) throw tooLarge();
    if (outer.depth > DEEPEST) throw new Error('Its groups lie too deep in each other, or one holds itself.');
    const style = styleOf(element, outer.style);
    if (style.display === 'none' || Number(style.opacity) === 0) return;
    if (style.transform && style.transform !== 'none') {
      throw new Error('It moves a shape by a style sheet. Save it with presentation attributes.');
    }
    if ([style['clip-path'], style.mask].some((value) => value && value !== 'none')) {
      notes.add('Its shapes are taken whole, without their clipping or masks.');
    }
    const { localName } = element;
    const length = lengthsOf(element, outer.room);
    const isPlaced = localName === 'use' || localName === 'svg';
    const own = [element.getAttribute('transform') ?? '', isPlaced ? `translate(${length('x')} ${length('y')})` : ''];
    const setting = { ...outer, style, transforms: [...outer.transforms, ...own], depth: outer.depth + 1 };
    const size = (room: Vector): Vector => [length('width', room[0]), length('height', room[1])];

    if (Object.hasOwn(LEFT_OUT, localName)) notes.add(LEFT_OUT[localName] as string);
    else if (localName === 'use') {
      const used = byId.get(element.getAttribute('href') || element.getAttribute('xlink:href') || '');
      if (used) visit(used, setting, size(outer.room));
      else notes.add('What it uses from other files is left out.');
    } else if (localName === 'svg' || (localName === 'symbol' && usedAt)) {
      visitChildren(element, within(element, setting, size(usedAt ?? outer.room)));
    } else if (GROUPS.includes(localName)) visitChildren(element, setting);
    else if (style.visibility !== 'hidden') {
      const isBlank = BLANK_FILL.test(style.fill ?? '') && (style.stroke ?? 'none') === 'none';
      for (const curves of subpathsOf(pathDataOf(element, length) ?? '', setting.transforms)) {
        count += curves.length;
        const isBackground = localName === 'rect' && isBlank && fillsPage(curves);
        found.push({ curves, filled: style.fill !== 'none', isBackground });
      }
      if (count > MOST_CURVES) throw tooLarge();
    }
  };

  const top = { transforms: [`scale(${pixel} ${-pixel})`], style: styleOf(root, {}), room: page, depth: 0 };
  visitChildren(root, within(root, top, page));
  const strokes = found.filter(({ isBackground }) => !isBackground);
  return { strokes: strokes.length > 0 ? strokes : found, notes: [...notes], yDown: true };
}
