import { messageOf } from '../../shell/format';

let loading: Promise<typeof import('./live-document')> | undefined;

async function start(example: HTMLElement): Promise<void> {
  try {
    loading ??= import('./live-document');
    (await loading).bringToLife(example);
  } catch (error) {
    const bar = example.querySelector('.example-bar') as HTMLElement;
    bar.textContent = `The example could not start: ${messageOf(error)}`;
  }
}

/** Starts each document of the page as it comes near. Until then, neither the element nor the core is loaded. */
export function offerDocuments(): void {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter(({ isIntersecting }) => isIntersecting)) {
        observer.unobserve(target);
        start(target as HTMLElement);
      }
    },
    { rootMargin: '0px 0px 100px' },
  );
  for (const example of document.querySelectorAll('.live-document')) observer.observe(example);
}
