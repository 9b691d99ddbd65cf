import { loadSecondModule } from 'wheelwork/second-module';
import { mount } from '../shell/mount';

mount(async () => {
  const [{ Gears }] = await Promise.all([import('./gears'), loadSecondModule()]);
  return <Gears />;
});
