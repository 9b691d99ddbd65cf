// Linkages worked out without the core, for tests to compare it with.

export const distance = (p, q) => Math.hypot(p[0] - q[0], p[1] - q[1]);
export const polar = ([x, y], length, angle) => [x + length * Math.cos(angle), y + length * Math.sin(angle)];
const heading = (p, q) => Math.atan2(q[1] - p[1], q[0] - p[0]);

/** The point at `a` from p and `b` from q, by the law of cosines. With side 1 it is to the left of the way from p to q. */
export function meeting(p, a, q, b, side) {
  const c = distance(p, q);
  return polar(p, a, heading(p, q) + side * Math.acos((a * a + c * c - b * b) / (2 * a * c)));
}

/** How far a point is along the bar from p to q, and to the left of it. */
export const onBar = (p, q, point) => polar([0, 0], distance(p, point), heading(p, point) - heading(p, q));

function solve(matrix, right) {
  const rows = matrix.map((row, index) => [...row, right[index]]);
  for (const [pivot, own] of rows.entries()) {
    for (const row of rows.filter((other) => other !== own)) {
      const factor = row[pivot] / own[pivot];
      for (const column of row.keys()) row[column] -= factor * own[column];
    }
  }
  return rows.map((row, index) => row.at(-1) / row[index]);
}

/**
 * The accelerations of hinged links at angles θ from the x axis, where each mass lies at Σ arms[j]·(cos θj, sin θj).
 * Lagrange gives Σk Mjk·(θk''·cos(θj - θk) + θk'²·sin(θj - θk)) + Ij·θj'' = -g·cos θj·Σ m·arms[j], with Mjk = Σ m·arms[j]·arms[k].
 */
export function pendulumChain(masses, inertias, gravity) {
  const sum = (term) => masses.reduce((total, { mass, arms }) => total + mass * term(arms), 0);
  const coupling = (j, k) => sum((arms) => arms[j] * arms[k]);
  return (angles, speeds) =>
    solve(
      angles.map((own, j) =>
        angles.map((other, k) => coupling(j, k) * Math.cos(own - other) + (j === k ? inertias[j] : 0)),
      ),
      angles.map((own, j) =>
        angles.reduce(
          (total, other, k) => total - coupling(j, k) * speeds[k] ** 2 * Math.sin(own - other),
          -gravity * Math.cos(own) * sum((arms) => arms[j]),
        ),
      ),
    );
}

/** The angles after `duration`, from rest, by the classical Runge-Kutta method. */
export function integrate(accelerations, start, duration, steps = 10_000) {
  const count = start.length;
  const rate = (state) => [...state.slice(count), ...accelerations(state.slice(0, count), state.slice(count))];
  const step = duration / steps;
  let state = [...start, ...start.map(() => 0)];
  for (let done = 0; done < steps; done++) {
    const ahead = (slope, share) => state.map((value, index) => value + share * step * slope[index]);
    const k1 = rate(state);
    const k2 = rate(ahead(k1, 0.5));
    const k3 = rate(ahead(k2, 0.5));
    const k4 = rate(ahead(k3, 1));
    state = state.map((value, index) => value + (step * (k1[index] + 2 * k2[index] + 2 * k3[index] + k4[index])) / 6);
  }
  return state.slice(0, count);
}
