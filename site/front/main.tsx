import { isLink } from '../shell/link';
import { mount } from '../shell/mount';
import poster from './gearbox.webp';

// For the cards' pictures: see front.css.
addEventListener('scroll', () => document.body.classList.add('scrolled'), { once: true });

mount(async () => {
  const [{ Gearbox }, { RecordedRun }] = await Promise.all([import('../gearbox/gearbox'), import('./recorded-run')]);
  return (
    <Gearbox
      fillsPage={false}
      poster={poster}
      autopilot={isLink(location.hash) ? undefined : (bench) => new RecordedRun(bench)}
    />
  );
});
