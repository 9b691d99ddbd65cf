// One part, as several programs save it: a plate of 80 by 40 mm whose right end is a half circle, with a hole of 10 mm
// above its middle line, which tells up from down.

export const INKSCAPE = `<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="210mm" height="297mm" viewBox="0 0 210 297" xmlns="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
  <defs><clipPath id="unused"><rect width="5" height="5" /></clipPath></defs>
  <g inkscape:label="Guides" style="display:none"><circle cx="50" cy="50" r="45" /></g>
  <g inkscape:groupmode="layer" transform="translate(10,20)">
    <path style="fill:#808080;fill-rule:evenodd" transform="matrix(2,0,0,2,0,0)"
       d="m 5,5 h 30 a 10,10 0 0 1 0,20 H 5 Z m 7.5,5 a 2.5,2.5 0 1 0 -5,0 2.5,2.5 0 1 0 5,0 z" />
  </g>
</svg>`;

// The handles of a Bézier curve that stands for a quarter of a circle, as a share of the radius.
const K = 0.5522847498;
const points = (text: TemplateStringsArray, ...millimetres: number[]) =>
  String.raw(text, ...millimetres.map((value) => ((value * 72) / 25.4).toFixed(3)));

export const ILLUSTRATOR = points`<?xml version="1.0" encoding="utf-8"?>
<!-- Generator: Adobe Illustrator 27.0.0, SVG Export Plug-In . SVG Version: 6.00 Build 0)  -->
<svg version="1.1" xmlns="http://www.w3.org/2000/svg" x="0px" y="0px" viewBox="0 0 ${100} ${60}" xml:space="preserve">
<style type="text/css">.st0{fill:#FFFFFF;} .st1{fill:none;stroke:#000000;} .st2,.st3{display:none;}</style>
<rect class="st0" width="${100}" height="${60}"/>
<rect class="st3" x="3" y="3" width="50" height="50"/>
<path class="st1" d="M${10},${10}h${60}c${20 * K},0,${20},${20 - 20 * K},${20},${20}s${20 * K - 20},${20}${-20},${20}H${10}V${10}z"/>
<circle cx="${20}" cy="${20}" r="${5}"/>
<circle class="st1" cx="${20}" cy="${20}" r="${5}"/>
</svg>`;

export const svgOf = (shapes: string, size = 'width="100mm" height="100mm" viewBox="0 0 100 100"'): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" ${size}>${shapes}</svg>`;

export const LOOSE_SVG = svgOf(
  `<defs><circle id="bore" r="0.5"/></defs>
  <g fill="none" stroke="black" transform="rotate(90)">
    <line x1="4" y1="-6" x2="4" y2="0"/><path d="M4 -6A2 2 0 0 0 0 -6"/>
    <polyline points="0,-6 0,0"/><line x1="0" y1="0" x2="4" y2="0"/><use xlink:href="#bore" x="1" y="-1"/>
  </g>`,
  'width="20cm" height="10cm" viewBox="-1 -1 10 10"',
);

/** From group codes and values with spaces between them. */
export function dxfOf(entities: string, { units = 4, tables = '', blocks = '' } = {}): string {
  const section = (name: string, body: string) => `0 SECTION 2 ${name} ${body} 0 ENDSEC`;
  const header = section('HEADER', `9 $INSUNITS 70 ${units}`);
  const all = [header, section('TABLES', tables), section('BLOCKS', blocks), section('ENTITIES', entities), '0 EOF'];
  const words = all.join(' ').trim().split(/\s+/);
  return words.map((word, index) => `${index % 2 ? word : word.padStart(3)}\n`).join('');
}

export const line = (x: number, y: number, toX: number, toY: number, more = ''): string =>
  `0 LINE ${more} 10 ${x} 20 ${y} 11 ${toX} 21 ${toY}`;

export const LIBRECAD = dxfOf(
  `${line(60, 40, 0, 40)} 0 CIRCLE 10 10 20 30 40 5 ${line(60, 0, 0, 0)} ${line(-5, 20, 85, 20, '8 axes')}
   0 ARC 10 60 20 20 40 20 50 270 51 90 ${line(0, 0, 0, 40.0001)} ${line(0, 0, 60, 0)} 0 TEXT 10 0 20 50 1 Plate
   0 CIRCLE 8 old 10 0 20 0 40 9`,
  { tables: '0 TABLE 2 LAYER 0 LAYER 2 axes 70 0 62 1 6 CENTER2 0 LAYER 2 old 70 1 62 7 0 ENDTAB' },
);

/** In centimetres, with a bulge, and with the hole in a plane that faces the other way. */
export const FUSION = dxfOf(
  `0 LWPOLYLINE 90 4 70 1 10 0 20 0 10 6 20 0 42 1 10 6 20 4 10 0 20 4
   0 CIRCLE 10 -1 20 3 40 0.5 210 0 220 0 230 -1`,
  { units: 5 },
);

/** A rational spline that is a true half circle, an old polyline, and an ellipse in a block that is scaled to be round. */
export const SPLINED = dxfOf(
  `0 SPLINE 70 12 71 2 ${[0, 0, 0, 1, 1, 2, 2, 2].map((knot) => `40 ${knot}`).join(' ')}
   ${[1, Math.SQRT1_2, 1, Math.SQRT1_2, 1].map((weight) => `41 ${weight}`).join(' ')}
   10 60 20 0 10 80 20 0 10 80 20 20 10 80 20 40 10 60 20 40
   0 POLYLINE 70 0 0 VERTEX 10 60 20 0 0 VERTEX 10 0 20 0 0 VERTEX 10 0 20 40 0 VERTEX 10 60 20 40 0 SEQEND
   0 INSERT 2 bore 10 10 20 26 41 2 42 4 50 90`,
  { blocks: '0 BLOCK 2 bore 10 1 20 1 0 ELLIPSE 10 3 20 1 11 2.5 21 0 40 0.5 41 0 42 6.283185307179586 0 ENDBLK' },
);
