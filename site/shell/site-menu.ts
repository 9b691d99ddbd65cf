// The masthead's menu is a <details>, so it opens with no script. This closes it as any menu closes.
const menu = document.querySelector('.site-menu') as HTMLDetailsElement;

for (const type of ['pointerdown', 'focusin', 'pagehide']) {
  const closeIfOutside = ({ target }: Event) => {
    if (!(target instanceof Node && menu.contains(target))) menu.open = false;
  };
  addEventListener(type, closeIfOutside, { capture: true });
}

menu.addEventListener('keydown', (event) => {
  if (!menu.open) return;
  // The machine's keys rest while the menu is open.
  event.stopPropagation();
  if (event.key !== 'Escape') return;
  menu.open = false;
  menu.querySelector('summary')?.focus();
});
