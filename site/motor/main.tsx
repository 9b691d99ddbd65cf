import { loadSecondModule } from 'wheelwork/second-module';
import { mount } from '../shell/mount';

mount(async () => {
  const [{ Motor }] = await Promise.all([import('./motor'), loadSecondModule()]);
  return <Motor />;
});
