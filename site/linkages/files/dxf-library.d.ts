// The library has no types of its own. These are the fields that the board reads.
declare module 'dxf/src/parseString.js' {
  export interface Point {
    x: number;
    y: number;
  }

  interface Common {
    layer?: string;
    lineTypeName?: string;
    visible?: boolean;
    paperSpace?: number;
    extrusionX?: number;
    extrusionY?: number;
    extrusionZ?: number;
  }

  interface Angles {
    startAngle?: number;
    endAngle?: number;
  }

  export interface Spline {
    type: 'SPLINE';
    degree: number;
    controlPoints: Point[];
    knots: number[];
    weights?: number[];
  }

  export interface Insert extends Point {
    type: 'INSERT';
    block: string;
    scaleX?: number;
    scaleY?: number;
    rotation?: number;
    rowCount?: number;
    columnCount?: number;
    rowSpacing?: number;
    columnSpacing?: number;
  }

  export type Entity = Common &
    (
      | { type: 'LINE'; start: Point; end: Point }
      | ({ type: 'CIRCLE' | 'ARC'; r: number } & Point & Angles)
      | ({ type: 'ELLIPSE'; majorX: number; majorY: number; axisRatio: number } & Point & Angles)
      | { type: 'LWPOLYLINE' | 'POLYLINE'; closed?: boolean; vertices: (Point & { bulge?: number })[] }
      | Spline
      | Insert
      | { type: 'TEXT' | 'MTEXT' | 'DIMENSION' | 'HATCH' | 'POINT' }
    );

  export interface Dxf {
    header: { insUnits?: number };
    tables: { layers?: Record<string, { colorNumber?: number; flags?: number; lineTypeName?: string }> };
    blocks: (Partial<Point> & { name: string; entities?: Entity[] })[];
    entities: Entity[];
  }

  export default function parseString(text: string): Dxf;
}
