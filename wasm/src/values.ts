/** A bare number in SI units and radians, text with a unit such as `"700 rpm"`, or a formula such as `"=2*r"`. */
export type Quantity = number | string;

/** A quantity that may vary with time, or with the state. Its formula may read both. */
export type Signal =
  | Quantity
  | { sine: { amplitude: Quantity; frequency: Quantity; phase?: Quantity; offset?: Quantity } }
  | { table: Quantity[][]; period?: Quantity }
  | { curve: { of: string; points: Quantity[][]; period?: Quantity } };

/** 1 and up, reverse, or 0 for neutral. */
export type Gear = number | 'R';
