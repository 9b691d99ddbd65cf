import { offerDocuments } from '../manual/examples/documents';
import { mount } from '../shell/mount';

// For the cards' pictures: see front.css.
addEventListener('scroll', () => document.body.classList.add('scrolled'), { once: true });

// One import at a time: Safari before 27 fails when two at once lead to the core's top-level await (WebKit bug 242740).
mount(async () => {
  const { FrontGearbox } = await import('./front-gearbox');
  return <FrontGearbox />;
}).then(offerDocuments);
