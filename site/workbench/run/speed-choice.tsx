import { Select } from '../parts/inputs';

const SPEEDS = [0.001, 0.01, 0.04, 0.2, 1, 5, 25, 100, 1000];

const speedTitle = (speed: number): string => {
  if (speed === 1) return 'Real time';
  return speed < 1 ? `1/${Number((1 / speed).toPrecision(3))} speed` : `${speed} × speed`;
};

/** Simulated seconds in a second. */
export function SpeedChoice({ speed, onChange }: { speed: number; onChange(speed: number): void }) {
  return (
    <Select
      label="Speed"
      options={[...new Set([...SPEEDS, speed])].sort((one, other) => one - other).map(String)}
      chosen={String(speed)}
      titleOf={(option) => speedTitle(Number(option))}
      onChange={(option) => onChange(Number(option))}
    />
  );
}
