/** In the order of their keys, 1 to 9. An icon is a path in a box of 24. */
export const LINKAGE_TOOLS = {
  move: {
    label: 'Move',
    hint: 'Drag a joint to change the shape, or a body to pull on it.',
    icon: 'M6 3.5v14.5l4-3.6 2.7 6.1 2.6-1.2-2.7-5.9H18z',
  },
  pull: {
    label: 'Pull',
    hint: 'Drag any body or joint to pull on it, as if by a spring.',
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

/** The key 0 goes through these. */
export const SHAPE_TOOLS = {
  disc: {
    label: 'Disc',
    hint: 'Drag from its centre, or tap. One that starts on a joint or a body is pinned there.',
    icon: 'M3.5 12a8.5 8.5 0 1 0 17 0 8.5 8.5 0 1 0-17 0M12 12h.01',
  },
  block: { label: 'Block', hint: 'Drag from corner to corner, or tap.', icon: 'M3.5 6.5h17v11h-17z' },
  outline: {
    label: 'Outline',
    hint: 'Tap each corner, and the first again. Drag from a new corner to bend the side before it.',
    icon: 'M4 19.5V9l6-4.5a10 10 0 0 0 10 8v7z',
  },
  floor: {
    label: 'Floor',
    hint: 'Drag along the top of a fixed floor, slope or wall, or tap for a level one.',
    icon: 'M2.5 12h19M7 12l-4 5M12 12l-4 5M17 12l-4 5M21.5 12.6L18 17',
  },
  cam: {
    label: 'Cam',
    hint: 'Tap where the cam’s axle is to be. It comes with a motor and a follower.',
    icon: 'M6 15a6 6 0 0 0 12 0c0-4-3-12-6-12s-6 8-6 12zM12 15h.01',
  },
  geneva: {
    label: 'Geneva',
    hint: 'Tap where the driver’s axle is to be. It comes with a motor and a wheel.',
    icon: 'M10.5 3v6h3V3h2a6 6 0 0 0 5.5 5.5v2h-6v3h6v2a6 6 0 0 0-5.5 5.5h-2v-6h-3v6h-2A6 6 0 0 0 3 15.5v-2h6v-3H3v-2A6 6 0 0 0 8.5 3z',
  },
  ratchet: {
    label: 'Ratchet',
    hint: 'Tap where the wheel’s axle is to be. It comes with a pawl.',
    icon: 'M12 2.5v4l6.7-1.2-2.8 2.8 5.6 3.9h-4l1.2 6.7-2.8-2.8-3.9 5.6v-4l-6.7 1.2 2.8-2.8L2.5 12h4L5.3 5.3l2.8 2.8zM12 12h.01',
  },
};

export const TOOLS = { ...LINKAGE_TOOLS, ...SHAPE_TOOLS };

export type Tool = keyof typeof TOOLS;

export const isShapeTool = (tool: Tool): boolean => tool in SHAPE_TOOLS;

export const draws = (tool: Tool): boolean => tool !== 'move' && tool !== 'pull';
