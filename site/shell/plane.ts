export type Vector = [number, number];

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1]];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1]];
export const times = ([x, y]: Vector, factor: number): Vector => [x * factor, y * factor];
export const lengthOf = (vector: Vector) => Math.hypot(...vector);
export const unit = (vector: Vector) => times(vector, 1 / lengthOf(vector));
export const noLongerThan = (vector: Vector, most: number) => times(vector, Math.min(1, most / lengthOf(vector)));

export function turned([x, y]: Vector, angle: number): Vector {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}

export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1];
export const cross = (a: Vector, b: Vector) => a[0] * b[1] - a[1] * b[0];
