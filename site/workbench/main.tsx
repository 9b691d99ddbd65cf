import { mount } from '../shell/mount';

mount(async () => (await import('./workbench')).startWorkbench());
