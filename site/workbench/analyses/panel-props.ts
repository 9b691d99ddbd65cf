import type { Bench } from '../bench';
import type { Run } from '../run/run';

export interface PanelProps {
  bench: Bench;
  run: Run;
}
