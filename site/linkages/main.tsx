import { mount } from '../shell/mount';

mount(async () => {
  const { Linkages } = await import('./linkages');
  return <Linkages />;
});
