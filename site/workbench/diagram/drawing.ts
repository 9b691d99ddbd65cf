import type { Vector } from '../../shell/plane';
import type { Spin } from './instant';

export * from '../../shell/svg-paths';

export const headingOf = ([x, y]: Vector): Spin => ({ angle: Math.atan2(-y, x), sweep: 0 });
