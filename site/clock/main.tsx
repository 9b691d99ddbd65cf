import { loadSecondModule } from 'wheelwork/second-module';
import { mount } from '../shell/mount';

mount(async () => {
  const [{ Clock }] = await Promise.all([import('./clock'), loadSecondModule()]);
  return <Clock />;
});
