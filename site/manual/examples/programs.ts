import type { Printed } from './program.worker';

function offerRun(example: HTMLElement): void {
  const button = example.querySelector('button') as HTMLButtonElement;
  const output = example.querySelector('output') as HTMLOutputElement;
  let worker: Worker | undefined;

  const end = (failure?: string) => {
    worker?.terminate();
    worker = undefined;
    button.textContent = 'Run';
    if (failure) output.append(`The program failed: ${failure}`);
  };

  button.addEventListener('click', () => {
    if (worker) return;
    output.replaceChildren();
    button.textContent = 'Running…';
    worker = new Worker(new URL('./program.worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Printed>) =>
      'line' in data ? output.append(`${data.line}\n`) : end(data.failure);
    worker.onerror = () => end('its script did not load.');
    worker.postMessage(Number(example.dataset.program));
  });
}

/** Makes each program's Run button run it in a worker, and show what it prints. */
export function offerPrograms(): void {
  document.querySelectorAll<HTMLElement>('.live-program').forEach(offerRun);
}
