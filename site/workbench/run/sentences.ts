import type { ImpactEvent, MachineEvent, Report, ShiftEvent, SlipEvent } from 'wheelwork';
import { gearName } from '../../gearbox/car';
import { describeFailure } from '../../gearbox/life/sentences';
import { whyRefused } from '../../gearbox/sentences';
import { prefixed, quantity } from '../../shell/format';
import type { Notice } from '../../shell/notice';
import { parameterNames } from '../document/parameters';
import { itemsOf, textOf, valueAt } from '../document/values';
import { digits, listed } from '../units';

function slipText({ element, slipping, grind, gear = 0 }: SlipEvent, { elements }: Report): string {
  if (grind !== undefined) return `“${element}” ${grind ? 'grinds' : 'has stopped grinding'} on ${gearName(gear)}.`;
  const { kind, settings, straight } = elements[element] ?? {};
  const [a, b, on] = ['a', 'b', 'on'].map((end) => textOf(settings?.[end]));
  if (kind === 'freewheel') {
    return slipping
      ? `“${element}” runs free: “${b}” overruns “${a}”.`
      : `“${element}” locks: “${a}” has caught up with “${b}”.`;
  }
  if (kind === 'belt') return `“${element}” ${slipping ? 'starts to slip: its load is past its capacity' : 'grips'}.`;
  const [effort, move] = straight ? ['force', 'move'] : ['torque', 'turn'];
  if (slipping) {
    const task = on ? `holding “${on}” still` : a && b ? `keeping “${a}” and “${b}” together` : 'holding';
    return `“${element}” starts to slip: ${task} takes more ${effort} than it can give.`;
  }
  return `“${element}” locks${on ? `: “${on}” stands still` : a && b ? `: “${a}” and “${b}” ${move} as one` : ''}.`;
}

function stopText({ element, wall, speed, impulse }: ImpactEvent, { elements }: Report): string {
  const { settings, straight } = elements[element] ?? {};
  const [pace, blow] = straight ? ['m/s', 'N·s'] : ['rad/s', 'N·m·s'];
  const how = `at ${digits(Math.abs(speed), 3)}\u00a0${pace}, with an impulse of ${prefixed(Math.abs(impulse), blow)}`;
  return `“${textOf(settings?.on)}” strikes the ${wall === 0 ? 'lower' : 'upper'} limit of “${element}” ${how}.`;
}

function ruleText(element: string, { elements }: Report): string {
  const { when, commands } = elements[element]?.settings ?? {};
  const targets = itemsOf(commands).flatMap((one) => textOf(valueAt(one, ['element'])) || parameterNames(one));
  const named = listed([...new Set(targets)].map((name) => `“${name}”`));
  return `“${element}” fires, since ${textOf(when).slice(1).trim()}${named && `, and commands ${named}`}.`;
}

function shiftText(event: ShiftEvent): string {
  const { element, gear, ok, reason, time } = event;
  if (reason === 'superseded') return `“${element}” was asked for another gear before ${gearName(gear)} was in.`;
  if (!ok) return `“${element}” refuses the shift: ${whyRefused(event)}`;
  return `“${element}” is in ${gearName(gear)} after ${quantity(time, 's', 2)}.`;
}

function impactText({ element, tip, wall, speed, impulse, cause }: ImpactEvent): string {
  const pallet = `the ${wall === 0 ? 'entry' : 'exit'} pallet`;
  if (cause === 'bank') return `In “${element}”, ${pallet} reaches the wheel’s rim at ${prefixed(speed, 'm/s')}.`;
  const what = cause
    ? `tooth ${tip} ${cause === 'landing' ? 'lands on' : 'strikes'} ${pallet}`
    : `tip ${tip} strikes wall ${wall}`;
  return `In “${element}”, ${what} at ${prefixed(speed, 'm/s')}, with an impulse of ${prefixed(impulse, 'N·s')}.`;
}

export function describe(event: MachineEvent, report: Report): Notice {
  const at = `At ${quantity(event.at, 's', 3)}: `;
  const { text, tone } = describeUntimed(event, report);
  return { text: at + text, tone };
}

export function describeUntimed(event: MachineEvent, report: Report): Notice {
  if (event.type === 'machine:slip') return { text: slipText(event, report), tone: event.grind ? 'warning' : 'aside' };
  if (event.type === 'machine:shift') return { text: shiftText(event), tone: event.ok ? 'news' : 'warning' };
  if (event.type === 'machine:rule') return { text: ruleText(event.element, report), tone: 'news' };
  if (event.type === 'machine:impact') {
    const isStop = report.elements[event.element]?.kind === 'stop';
    return { text: isStop ? stopText(event, report) : impactText(event), tone: 'aside' };
  }
  return describeFailure(event);
}
