const WHEEL = {
  format: 1,
  parameters: { push: { value: '6 N*m', about: 'Push' } },
  elements: { wheel: { kind: 'shaft', inertia: 2 }, hand: { kind: 'torque', on: 'wheel', torque: '=push' } },
};

/** Shows two machines, and leaves what the page then has in `window.seen`. */
export async function look(Machine) {
  document.body.innerHTML = `
    <wheelwork-machine sliders="push" plot="wheel.speed" autoplay>
      <script type="application/json">${JSON.stringify(WHEEL)}</script>
    </wheelwork-machine>
    <wheelwork-machine example="jansen"></wheelwork-machine>`;
  const [wheel, example] = document.querySelectorAll('wheelwork-machine');
  const all = (selector) => [...wheel.shadowRoot.querySelectorAll(selector)];
  while (!(wheel.machine?.time > 0.1 && example.machine && all('.name').length > 0 && all('canvas').length > 0)) {
    await new Promise(requestAnimationFrame);
  }
  window.seen = {
    acceleration: Number((wheel.machine.state().elements.wheel.speed / wheel.machine.time).toFixed(9)),
    drawn: all('.name')
      .map(({ textContent }) => textContent)
      .sort()
      .reverse(),
    sliders: all('label').map(({ textContent }) => textContent),
    plots: all('.plot canvas').length,
    sharesCore: wheel.machine instanceof Machine && example.machine instanceof Machine,
    example: example.machine.document().name.match(/Jansen/)?.[0],
  };
}
