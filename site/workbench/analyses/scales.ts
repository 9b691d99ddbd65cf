export interface Scale {
  from: number;
  to: number;
  isLog?: boolean;
  /** The strides that its ticks may have, if not 1, 2 and 5 times a power of ten. */
  strides?: number[];
}

/** From 0 at its start to 1 at its end. */
export const shareOn = ({ from, to, isLog }: Scale, value: number): number =>
  isLog ? Math.log(value / from) / Math.log(to / from) : (value - from) / (to - from);

export const valueOn = ({ from, to, isLog }: Scale, share: number): number =>
  isLog ? from * (to / from) ** share : from + (to - from) * share;

function multiples(from: number, to: number, stride: number): number[] {
  const [first, last] = [Math.ceil(from / stride - 1e-9), Math.floor(to / stride + 1e-9)];
  return Array.from({ length: last - first + 1 }, (_, index) => Number(((first + index) * stride).toPrecision(12)));
}

/** Each of these digits in every decade of a scale. */
export const inDecades = ({ from, to }: Scale, digits: number[]): number[] =>
  multiples(Math.log10(from) - 1, Math.log10(to), 1)
    .flatMap((power) => digits.map((digit) => Number(`${digit}e${power}`)))
    .filter((tick) => tick >= from * (1 - 1e-5) && tick <= to * (1 + 1e-5));

/** Round values, of which there are about `most` or fewer. */
export function ticksOf(scale: Scale, most: number): number[] {
  const { from, to, isLog, strides } = scale;
  const decades = Math.log10(to / from);
  if (isLog && decades >= 1) {
    if (3 * decades <= most) return inDecades(scale, [1, 2, 5]);
    const powers = multiples(Math.log10(from) - 1e-5, Math.log10(to) + 1e-5, Math.ceil(decades / most));
    return powers.map((power) => Number(`1e${power}`));
  }
  const least = (to - from) / most;
  const usual = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(least)));
  return multiples(from, to, [...(strides ?? []), ...usual].find((stride) => stride >= least) ?? least);
}
