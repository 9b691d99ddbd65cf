import type { MachineState } from 'wheelwork';
import { figure, prefixed } from '../shell/format';
import type { Readout } from '../shell/readouts';
import { clockFacts } from './facts';
import { halfSwing, signed, timeOfDay } from './units';
import type { Source, Works } from './works';

const SECONDS_A_RADIAN = 3600 / (2 * Math.PI);
// The core needs a tick, a tock and a tick before it can time them.
const BEATS_TO_MEASURE = 3;

function daily(seconds: number): Pick<Readout, 'value' | 'unit'> {
  if (Math.abs(seconds) >= 1000) return { value: signed(seconds / 3600, 1), unit: 'h/day' };
  return { value: signed(seconds, Math.abs(seconds) < 100 ? 1 : 0), unit: 's/day' };
}

function handsReadout({ time, elements }: MachineState, { minutes, start }: Works): Readout {
  if (minutes === undefined) return { label: 'Time', value: timeOfDay(time), detail: 'it has no hands' };
  const turned = Number(elements[minutes]?.angle) - Number(start.elements[minutes]?.angle);
  return {
    label: 'Hands say',
    value: timeOfDay(Math.abs(turned) * SECONDS_A_RADIAN),
    detail: `truly ${timeOfDay(time)}`,
  };
}

function sourceReadout({ elements }: MachineState, { element, kind }: Source): Readout {
  const { fallen, landed, torque, twist, work } = elements[element] ?? {};
  const detail = prefixed(Math.abs(Number(torque)), 'N·m');
  if (kind === 'spring') {
    return { label: 'Turns left', value: figure(Math.abs(Number(twist)) / (2 * Math.PI), 3), detail };
  }
  if (kind === 'torque') {
    const [value = '', unit] = prefixed(Number(work), 'J').split(/\s/);
    return { label: 'Work done', value, unit, detail };
  }
  const value = figure(Number(fallen) * 1e3, Number(fallen) < 0.1 ? 2 : 0);
  return { label: 'Weight fell', value, unit: 'mm', detail: landed ? 'Landed' : detail };
}

export function readouts(state: MachineState, works: Works): Readout[] {
  const escapement = state.elements[works.escapement];
  const measured = escapement?.running && Number(escapement.beats) >= BEATS_TO_MEASURE;
  return [
    handsReadout(state, works),
    {
      label: 'Swing',
      value: halfSwing(Number(escapement?.amplitude)),
      detail: `needs ${halfSwing(clockFacts(works).escapingAngle)}`,
    },
    {
      label: 'Rate',
      ...(measured ? daily(Number(escapement.rate)) : { value: '–' }),
      detail: `beat ${Number(escapement?.beats)}`,
    },
    ...works.sources.slice(0, 1).map((source) => sourceReadout(state, source)),
  ];
}
