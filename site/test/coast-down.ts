// The coast-down example's data. `node site/test/coast-down.ts` prints its file.
export const TRUE = { mass: 1500, rolling: 180, air: 0.42, start: 120 / 3.6 };
export const NOISE_KMH = 0.5;

/** The closed form of m·v' = -F - c·v², in m/s. */
export function speedAt(time: number, { mass, rolling, air, start } = TRUE): number {
  const scale = Math.sqrt(rolling / air);
  return scale * Math.tan(Math.atan(start / scale) - (time * Math.sqrt(rolling * air)) / mass);
}

const TIMES = Array.from({ length: 61 }, (_, row) => 2 * row);

/** Those of the rolling and the air resistance, from the closed form's slopes, for noise of `sigma` m/s. */
export function standardErrors(sigma: number): [number, number] {
  const slopesBy = (name: 'rolling' | 'air') =>
    TIMES.map(
      (time) => (speedAt(time, { ...TRUE, [name]: TRUE[name] * (1 + 1e-6) }) - speedAt(time)) / (TRUE[name] * 1e-6),
    );
  const [rolling, air] = [slopesBy('rolling'), slopesBy('air')];
  const dot = (one: number[], other: number[]) => one.reduce((sum, value, row) => sum + value * other[row], 0);
  const determinant = dot(rolling, rolling) * dot(air, air) - dot(rolling, air) ** 2;
  return [sigma * Math.sqrt(dot(air, air) / determinant), sigma * Math.sqrt(dot(rolling, rolling) / determinant)];
}

/** Normal deviates, by Box and Muller's method on Park and Miller's generator. */
export function noise(seed: number): () => number {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  return () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform());
}

export function coastDownFile(): string {
  const deviate = noise(20240607);
  const rowAt = (time: number) => `${time},${(3.6 * speedAt(time) + NOISE_KMH * deviate()).toFixed(2)}`;
  return [
    '# Synthetic data. No car was measured.',
    '# It is the closed form for 1500 kg from 120 km/h against 180 N and 0.42 N*s^2/m^2',
    '# with seeded normal noise of 0.5 km/h.',
    'time [s],car.speed [km/h]',
    ...TIMES.map(rowAt),
    '',
  ].join('\n');
}

if (process.argv[1] === import.meta.filename) process.stdout.write(coastDownFile());
