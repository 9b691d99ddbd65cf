import type { Machine } from 'wheelwork';
import type { WheelworkMachineElement } from 'wheelwork/element';

const element: WheelworkMachineElement = document.createElement('wheelwork-machine');
element.autoplay = true;
element.addEventListener('error', ({ message }) => message.length);
export const machine: Machine | undefined = document.querySelector('wheelwork-machine')?.machine;

// @ts-expect-error The machine is the element's own.
element.machine = machine;
