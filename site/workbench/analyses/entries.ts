import { messageOf } from '../../shell/format';
import { withDecimalPoint } from '../../shell/typed-number';
import type { Unit } from '../schema';
import { digits, numberIn, siValueOf, typeset } from '../units';
import { type ChoiceName, type Choices, LATEST_S } from '../view';

export const LABELS: Record<ChoiceName, string> = {
  at: 'Operating point',
  axis: 'Shaft',
  orders: 'Orders',
  slowest: 'From speed',
  fastest: 'To speed',
  input: 'Input',
  output: 'Output',
  lowest: 'From frequency',
  highest: 'To frequency',
  order: 'Order',
  amplitude: 'Amplitude',
  limit: 'Limit',
};

const MOST_ORDERS = 48;
const [LEAST, MOST] = [1e-6, 1e8];

/** A number that is typed alone gets the field's unit, so that it means the same after the view's unit has changed. */
export function withUnit(text: string, unit: string): string {
  const trimmed = text.trim();
  return unit && numberIn(trimmed.replace(',', '.')) !== undefined ? `${trimmed} ${unit}` : trimmed;
}

function ordersIn(text: string): number[] {
  const words = text.split(/[;\s]+|,\s+|,$/).flatMap((word) => {
    const [, whole, fraction] = /^(\d+),(\d+)$/.exec(word) ?? [];
    if (whole)
      throw new Error(`“${word}” may be one order or two. Write “${whole}.${fraction}” or “${whole}, ${fraction}”.`);
    return word.split(',').filter(Boolean);
  });
  const orders = words.map((word) => {
    const order = numberIn(word);
    if (order === undefined) throw new Error(`“${word}” is not a number. Write a list such as 3, 4.5, 6.`);
    if (order < 1e-3 || order > 1e4) throw new Error(`${word} is out of range. An order must be from 0.001 to 10000.`);
    return order;
  });
  if (orders.length === 0) throw new Error('There is no number. Write a list such as 3, 4.5, 6.');
  if (orders.length > MOST_ORDERS) throw new Error(`There are ${orders.length}, and the limit is ${MOST_ORDERS}.`);
  return [...new Set(orders)].sort((one, other) => one - other);
}

/** Reads the typed choices in SI, and notes what is wrong with each. An empty or a wrong one gives nothing. */
export class Entries {
  readonly faults = new Map<ChoiceName, string>();

  constructor(readonly choices: Choices = {}) {}

  refuse(name: ChoiceName, cause: string): void {
    this.faults.set(name, `${LABELS[name]}: ${typeset(cause)}`);
  }

  moment(): number {
    return this.quantity('at', 's', { unit: 's', factor: 1 }, 0, LATEST_S) ?? 0;
  }

  orders(usual: string): number[] {
    return this.read('orders', ordersIn) ?? ordersIn(usual);
  }

  /** `shown` is the unit in which a message speaks. */
  quantity(name: ChoiceName, si: string, shown: Unit, least = LEAST, most = MOST): number | undefined {
    const inUnit = (value: number) => `${digits(value / shown.factor, 2)} ${typeset(shown.unit)}`.trim();
    return this.read(name, (text) => {
      const plain = withDecimalPoint(text);
      const value = numberIn(plain) ?? siValueOf(plain, si);
      if (value === undefined) {
        const wanted = shown.unit ? `a number in ${typeset(shown.unit)}, or in a unit like it` : 'a plain number';
        throw new Error(`“${text}” is not ${wanted}.`);
      }
      if (value <= 0 && least > 0) throw new Error(`${text} is out of range. It must be above 0.`);
      if (value < least) throw new Error(`${text} is out of range. It must be ${inUnit(least)} or more.`);
      if (value > most) throw new Error(`${text} is too large; the limit is ${inUnit(most)}.`);
      return value;
    });
  }

  /** Both ends of a range, of which the second must be the higher. */
  range(from: ChoiceName, to: ChoiceName, si: string, shown: Unit, least = LEAST): [number?, number?] {
    const [low, high] = [this.quantity(from, si, shown, least), this.quantity(to, si, shown)];
    if (low !== undefined && high !== undefined && high <= low * (1 + 1e-6))
      this.refuse(to, `${this.choices[to]} must be above ${LABELS[from]}, which is ${this.choices[from]}.`);
    return [low, high];
  }

  private read<Value>(name: ChoiceName, parse: (text: string) => Value): Value | undefined {
    const text = this.choices[name];
    try {
      return text ? parse(text) : undefined;
    } catch (error) {
      this.refuse(name, messageOf(error));
      return undefined;
    }
  }
}
