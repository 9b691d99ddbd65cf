import { figure, quantity } from '../shell/format';

export const toDegrees = (radians: number) => (radians * 180) / Math.PI;

export const halfSwing = (radians: number) => `±${figure(toDegrees(radians), 2)}°`;

export const microwatts = (watts: number) => quantity(watts * 1e6, 'µW', 1);

/** With a plus sign too, for a figure whose sign is the news. */
export function signed(value: number, decimals: number): string {
  const text = figure(value, decimals);
  return Number(text) > 0 ? `+${text}` : text;
}

/** In the largest unit of which there are about two or more. */
export function duration(seconds: number): string {
  if (seconds < 100) return quantity(seconds, 's', 1);
  if (seconds < 6000) return quantity(seconds / 60, 'min', 1);
  if (seconds < 48 * 3600) return quantity(seconds / 3600, 'h', 1);
  return quantity(seconds / 86400, 'days', 1);
}

/** As a twelve-hour dial reads, that many seconds after twelve. */
export function timeOfDay(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const sixtieths = (count: number) => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(whole / 3600) % 12 || 12}:${sixtieths(whole / 60)}:${sixtieths(whole)}`;
}

export const millimetres = (length: number, decimals = 2) => quantity(length * 1e3, 'mm', decimals);
