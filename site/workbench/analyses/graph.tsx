import type { ComponentChildren, TargetedPointerEvent } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { digits } from '../units';
import { inDecades, type Scale, shareOn, ticksOf, valueOn } from './scales';

/** Turns values into pixels within the axes. */
export interface Plane {
  x(value: number): number;
  y(value: number): number;
  width: number;
  height: number;
}

interface Props {
  /** For those who cannot see it. */
  label: string;
  height: number;
  across: Scale;
  up: Scale;
  /** Follows each number across. Without it, they are left out. */
  unit?: string;
  /** Room for what is written beside and under the axes. */
  margins?: Partial<typeof MARGINS>;
  onPoint?(value: number): void;
  /** What is cut off at the axes. */
  children(plane: Plane): ComponentChildren;
  /** What may lie outside them. */
  notes?(plane: Plane): ComponentChildren;
}

const MARGINS = { left: 50, right: 26, top: 16, bottom: 22 };
const ROW_ROOM = 26;
export const LETTER_WIDTH = 6.3;

/** A line through points, which breaks at one that has no place. */
export function lineThrough({ x, y }: Plane, points: [number, number][]): string {
  let pen = 'M';
  const steps = points.map(([across, up]) => {
    const isPlaced = Number.isFinite(x(across) + y(up));
    const step = isPlaced ? `${pen}${x(across).toFixed(1)} ${y(up).toFixed(1)}` : '';
    pen = isPlaced ? 'L' : 'M';
    return step;
  });
  return steps.join('');
}

/** Two axes with their grid, as wide as its parent. */
export function Graph({ label, height: outerHeight, across, up, unit, margins, onPoint, children, notes }: Props) {
  const host = useRef<HTMLDivElement>(null);
  const [outerWidth, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = host.current as HTMLDivElement;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  const { left, right, top, bottom } = { ...MARGINS, ...margins };
  const [width, height] = [outerWidth - left - right, outerHeight - top - bottom];
  const plane: Plane = {
    x: (value) => width * shareOn(across, value),
    y: (value) => height * (1 - shareOn(up, value)),
    width,
    height,
  };
  const point = ({ clientX, currentTarget }: TargetedPointerEvent<HTMLElement>) => {
    const share = (clientX - currentTarget.getBoundingClientRect().left - left) / width;
    onPoint?.(valueOn(across, Math.min(Math.max(share, 0), 1)));
  };
  const longest = Math.max(digits(across.to, 2).length, across.isLog ? digits(across.from, 1).length : 0, 3);
  const columnRoom = LETTER_WIDTH * (longest + `  ${unit}`.length);
  const columns = unit === undefined || width <= 0 ? [] : ticksOf(across, Math.max(width / columnRoom, 2));
  const rows = ticksOf(up, height / ROW_ROOM);
  const isFine = across.isLog && width / Math.log10(across.to / across.from) > 60;
  const uprights = (values: number[]) => values.map((value) => `M${plane.x(value).toFixed(1)} 0v${height}`).join('');
  return (
    <div class="graph" ref={host} style={{ height: `${outerHeight}px` }} onPointerDown={point} onPointerMove={point}>
      {width > 0 && (
        <svg role="img" aria-label={label} width={outerWidth} height={outerHeight}>
          <g transform={`translate(${left} ${top})`}>
            {isFine && <path class="rule fine" d={uprights(inDecades(across, [1, 2, 3, 4, 5, 6, 7, 8, 9]))} />}
            <path
              class="rule"
              d={uprights(columns) + rows.map((row) => `M0 ${plane.y(row).toFixed(1)}h${width}`).join('')}
            />
            {columns.map((column) => (
              <text key={column} x={plane.x(column)} y={height + 13} text-anchor="middle">
                {`${digits(column, 9)} ${unit}`}
              </text>
            ))}
            {rows.map((row) => (
              <text key={row} x={-6} y={plane.y(row)} text-anchor="end">
                {digits(row, 9)}
              </text>
            ))}
            <svg aria-hidden="true" width={width} height={height}>
              {children(plane)}
            </svg>
            {notes?.(plane)}
          </g>
        </svg>
      )}
    </div>
  );
}

/** A chart's heading, with the unit of its upright axis. */
export function Titled({
  title,
  unit,
  children,
}: {
  title: string;
  unit?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <figure class="chart signal-chart">
      <figcaption>
        <strong>{title}</strong>
        <span>{unit}</span>
      </figcaption>
      {children}
    </figure>
  );
}
