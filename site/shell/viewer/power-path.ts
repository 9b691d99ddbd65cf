import type { Port } from '../ports';

// As for the diagram's bands, the fullest colour stands for the recent peak, so that a falling flow is seen to fall.
const PEAK_HALF_LIFE_S = 3;
// A part's own colour fades too, or one that passes power to and fro would flicker.
const GLOW_HALF_LIFE_S = 0.25;
// A network whose largest flow would be written as 0 W is at rest.
const LEAST_PEAK = 1e-6;

/** For each element and shaft, the first of those that it is joined to by any number of ports. */
function networksOf(ports: Port[]): Map<string, string> {
  const neighbours = new Map<string, string[]>();
  const join = (from: string, to: string) => neighbours.set(from, [...(neighbours.get(from) ?? []), to]);
  for (const { element, shaft } of ports) {
    join(element, shaft);
    join(shaft, element);
  }
  const networks = new Map<string, string>();
  for (const first of neighbours.keys()) {
    if (networks.has(first)) continue;
    const reached = new Set([first]);
    for (const name of reached) {
      networks.set(name, first);
      for (const next of neighbours.get(name) ?? []) reached.add(next);
    }
  }
  return networks;
}

/** The watts that pass through each element and shaft: what enters it or what leaves it, whichever is more. */
export function throughputs(ports: Port[], powers: ArrayLike<number>): Map<string, number> {
  const flows = new Map<string, [entering: number, leaving: number]>();
  const add = (name: string, power: number) => {
    const [entering, leaving] = flows.get(name) ?? [0, 0];
    flows.set(name, [entering + Math.max(power, 0), leaving - Math.min(power, 0)]);
  };
  for (const [port, { element, shaft }] of ports.entries()) {
    const power = Number.isFinite(powers[port]) ? (powers[port] as number) : 0;
    add(shaft, power);
    add(element, -power);
  }
  return new Map([...flows].map(([name, both]) => [name, Math.max(...both)]));
}

/** How brightly each element is lit by the power that passes through it. */
export class PowerPath {
  private readonly networks: Map<string, string>;
  private peaks = new Map<string | undefined, number>();
  private glows = new Map<string, number>();

  constructor(private readonly ports: Port[]) {
    this.networks = networksOf(ports);
  }

  /** From 0 to 1, by element. `elapsed` is the seconds of the wall clock for which the machine has run since the last call. */
  shares(powers: ArrayLike<number>, elapsed: number): Map<string, number> {
    const faded = (value = 0, halfLife: number) => value * 0.5 ** (elapsed / halfLife);
    const through = throughputs(this.ports, powers);
    const peaks = new Map([...this.peaks].map(([network, peak]) => [network, faded(peak, PEAK_HALF_LIFE_S)]));
    for (const [name, power] of through) {
      const network = this.networks.get(name);
      peaks.set(network, Math.max(peaks.get(network) ?? 0, power));
    }
    const glowOf = (name: string, power: number) => {
      const peak = peaks.get(this.networks.get(name)) ?? 0;
      return Math.max(peak < LEAST_PEAK ? 0 : Math.sqrt(power / peak), faded(this.glows.get(name), GLOW_HALF_LIFE_S));
    };
    this.glows = new Map([...through].map(([name, power]) => [name, glowOf(name, power)]));
    this.peaks = peaks;
    return this.glows;
  }
}
