/** In the order of their keys, 1 to 9. An icon is a path in a box of 24. */
export const TOOLS = {
  move: {
    label: 'Move',
    hint: 'Drag a joint to change the shape, or a bar to pull on it.',
    icon: 'M6 3.5v14.5l4-3.6 2.7 6.1 2.6-1.2-2.7-5.9H18z',
  },
  pull: {
    label: 'Pull',
    hint: 'Drag any bar or joint to pull on it, as if by a spring.',
    icon: 'M8 13V6a1.5 1.5 0 0 1 3 0v5-6.5a1.5 1.5 0 0 1 3 0V11 6a1.5 1.5 0 0 1 3 0v6-3a1.5 1.5 0 0 1 3 0v6a6 6 0 0 1-6 6h-1.5a6 6 0 0 1-5-2.7L4 13.5a1.5 1.5 0 0 1 2.4-1.8L8 13.5',
  },
  bar: {
    label: 'Bar',
    hint: 'Drag to draw a bar, or tap to place a joint.',
    icon: 'M3.9 15.9l12-12a3 3 0 0 1 4.2 4.2l-12 12a3 3 0 0 1-4.2-4.2zM6 18h.01M18 6h.01',
  },
  plate: {
    label: 'Plate',
    hint: 'Tap three or more corners, then the first one again.',
    icon: 'M9.5 5.2a2.9 2.9 0 0 1 5 0l6.3 11a2.9 2.9 0 0 1-2.5 4.3H5.7a2.9 2.9 0 0 1-2.5-4.3zM12 7.5h.01M6.5 17.2h.01M17.5 17.2h.01',
  },
  ground: {
    label: 'Fix',
    hint: 'Tap a joint to fix it to the ground, or to free it.',
    icon: 'M9.5 6.5a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M10.5 8.8L7 16.5M13.5 8.8l3.5 7.7M4 16.5h16M8 16.5L5 20M13 16.5L10 20M18 16.5L15 20',
  },
  slider: {
    label: 'Slider',
    hint: 'Drag from a joint along the line that it is to slide on.',
    icon: 'M7 7.5h10v8H7zM12 11.5h.01M2.5 17h19M7 17l-2.5 3M13 17l-2.5 3M19 17l-2.5 3',
  },
  motor: {
    label: 'Motor',
    hint: 'Tap the joint that a motor is to turn.',
    icon: 'M19.5 14.5A8 8 0 1 1 18.8 7.8M19.5 3.5v4.8h-4.8M9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0',
  },
  spring: {
    label: 'Spring',
    hint: 'Drag from a joint or a bar to another, or to the ground.',
    icon: 'M2 12h3l1.8-5 3.4 10 3.6-10 3.4 10 1.8-5h3',
  },
  load: {
    label: 'Load',
    hint: 'Drag from a joint or a bar the way that the load pulls.',
    icon: 'M10 5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M12 7v14M7 16l5 5 5-5',
  },
};

export type Tool = keyof typeof TOOLS;

export const draws = (tool: Tool): boolean => tool !== 'move' && tool !== 'pull';
