import measured from './coast-down.csv?raw';
import text from './coast-down.json?raw';

export const COAST_DOWN = {
  id: 'coast-down',
  summary: 'Find the rolling and air resistance that match a log of the speed.',
  text,
  plots: ['car.speed'],
  duration: 120,
  speed: 10,
  units: { 'm/s': 'km/h' },
  measured: { name: 'coast-down-synthetic.csv', text: measured },
};
