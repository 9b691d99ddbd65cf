// `tools/dev format` generates this file from the kinds' tables.
import type { Gear, Quantity, Signal } from './values.js';

/** By kind: an `element` as a document declares it, a `command` to it, and its `state`. */
export interface Kinds {
  /** A rigid body that turns about a fixed axis, with all the gears on it. Its gear set is everything geared to it, by meshes, differentials, planetaries, racks and belts that cannot slip. The equivalent values ignore losses, clutches, brakes and drives. */
  shaft: {
    element: {
      kind: 'shaft';
      about?: string;
      /** About its axis. It may be 0 where gears tie the shaft to others. */
      inertia: Quantity;
      /** At the start. It does not turn the shafts geared to it. */
      angle?: Quantity;
      /** At the start. If left out, it follows from the speeds and drives geared to it, with the least kinetic energy. */
      speed?: Quantity;
      /** Its diameter, for drawing; no effect on the motion. */
      bore?: Quantity;
      /** Of its axis in the assembled model. Left out, the layout chooses it. */
      place?: [Quantity, Quantity];
    };
    command: {
      /** A sudden push. Its work counts as input. */
      impulse?: Quantity;
    };
    state: {
      /** Never wraps. In rad. */
      angle: number;
      /** Positive as the angle grows. In rad/s. */
      speed: number;
      /** The rate of its speed. In rad/s^2. */
      acceleration: number;
      /** Its gear set's inertia, referred to this shaft. In kg*m^2. */
      equivalent_inertia: number;
      /** That inertia times its acceleration. In N*m. */
      equivalent_torque: number;
      /** The kinetic energy of its gear set. In J. */
      equivalent_energy: number;
    };
  };
  /** A torque from outside: a motor, a load or a hand. */
  torque: {
    element: {
      kind: 'torque';
      about?: string;
      /** The shaft that it acts on. */
      on: string;
      /** A positive one acts toward a positive speed. */
      torque: Signal;
    };
    command: {
      /** A positive one acts toward a positive speed. */
      torque?: Signal;
    };
    state: {
      /** On the shaft. In N*m. */
      torque: number;
      /** Its torque times the shaft's speed. In W. */
      power: number;
      /** Net work that it has put in. In J. */
      work: number;
    };
  };
  /** Prescribes the speed of its shaft, from the start on. A step in the speed is an impulse. */
  drive: {
    element: {
      kind: 'drive';
      about?: string;
      /** The shaft that it moves. */
      on: string;
      /** The speed that the shaft keeps. */
      speed: Signal;
    };
    command: {
      /** The speed that the shaft keeps. */
      speed?: Signal;
    };
    state: {
      /** On the shaft. In N*m. */
      torque: number;
      /** Its torque times the shaft's speed. In W. */
      power: number;
      /** Net work that it has put in. In J. */
      work: number;
    };
    /** Its form on a straight axis, in metres and newtons. */
    straight: {
      element: Kinds['drive']['element'];
      command: Kinds['drive']['command'];
      state: {
        /** On the axis. In N. */
        force: number;
        /** Its force times the axis's speed. In W. */
        power: number;
        /** Net work that it has put in. In J. */
        work: number;
      };
    };
  };
  /** Opposes motion with coulomb + viscous·|speed| + quadratic·speed², and with Stribeck's friction near rest. */
  drag: {
    element: {
      kind: 'drag';
      about?: string;
      /** The shaft that it slows. */
      on: string;
      /** Dry friction. At rest it holds up to this, plus `stribeck`. */
      coulomb?: Quantity;
      /** The torque over the speed. */
      viscous?: Quantity;
      /** The torque over the speed squared. */
      quadratic?: Quantity;
      /** Extra dry friction at rest. */
      stribeck?: Quantity;
      /** Needed with `stribeck`, which fades as e^(-|speed|/stribeck_speed). */
      stribeck_speed?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** On the shaft. In N*m. */
      torque: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
    /** Its form on a straight axis, in metres and newtons. */
    straight: {
      element: Kinds['drag']['element'];
      command: Kinds['drag']['command'];
      state: {
        /** On the axis. In N. */
        force: number;
        /** Energy that it has turned into heat. In J. */
        lost: number;
      };
    };
  };
  /** Hard ends of travel. Each impact raises `machine:impact`. */
  stop: {
    element: {
      kind: 'stop';
      about?: string;
      /** The shaft that it limits. */
      on: string;
      /** [least, most] of the angle, which must start between them. */
      limits: [Quantity, Quantity];
      /** Rebound speed over impact speed. */
      restitution?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** On the shaft, while it rests on an end. In N*m. */
      torque: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
    /** Its form on a straight axis, in metres and newtons. */
    straight: {
      element: Kinds['stop']['element'];
      command: Kinds['stop']['command'];
      state: {
        /** On the axis, while it rests on an end. In N. */
        force: number;
        /** Energy that it has turned into heat. In J. */
        lost: number;
      };
    };
  };
  /** An electric motor with a constant field: L·i' = V - R·i - k·ω, and the torque is k·i. Its shaft has the rotor's inertia. */
  dc_motor: {
    element: {
      kind: 'dc_motor';
      about?: string;
      /** The shaft that it turns. */
      on: string;
      /** At its terminals. At 0 they are shorted, and it brakes. */
      voltage: Signal;
      /** Of the winding, between the terminals. */
      resistance: Quantity;
      /** Of the winding. At 0 the current follows at once. */
      inductance?: Quantity;
      /** Torque over current, which is also induced voltage over speed. */
      constant: Quantity;
    };
    command: {
      /** At its terminals. At 0 they are shorted, and it brakes. */
      voltage?: Signal;
    };
    state: {
      /** In the winding. In A. */
      current: number;
      /** On the shaft. In N*m. */
      torque: number;
      /** Net electrical work that it has taken in. In J. */
      work: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** Two gears in mesh: relative to the housing, ω_a = ratio·ω_b exactly. At rest, a lossy mesh holds any torque between its two efficiencies. A loop of gears runs if its ratios agree. */
  mesh: {
    element: {
      kind: 'mesh';
      about?: string;
      /** The shaft of one gear. */
      a: string;
      /** The shaft of the other gear. */
      b: string;
      /** [z_a, z_b], for a ratio of -z_b/z_a. */
      teeth?: [Quantity, Quantity];
      /** One gear is a ring, so the ratio is +z_b/z_a. */
      internal?: boolean;
      /** In place of teeth, with its sign. */
      ratio?: Quantity;
      /** The shaft that carries both axles. */
      housing?: string;
      /** When `a` drives. */
      efficiency?: Quantity;
      /** When `b` drives; as `efficiency` if left out. At 0 it cannot be driven back. */
      back_efficiency?: Quantity;
      /** For drawing; no effect on the motion. */
      module?: Quantity;
      /** For drawing. */
      width?: Quantity;
      /** For drawing. */
      profile?: 'involute' | 'cycloidal';
      /** For drawing, in the normal section. */
      pressure_angle?: Quantity;
      /** For drawing. Positive makes the wheel on `a` right-handed. */
      helix?: Quantity;
      /** For drawing: the profile shifts [x_a, x_b] in modules, or x_a alone, whose opposite is then x_b. Left out, they fit the shafts' distance. */
      shift?: Quantity | [Quantity, Quantity];
      /** For drawing, in the normal section. Left out, it is that of `make`, or 0.04 modules. To simulate play, use a `spring`. */
      backlash?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** On `b`. In N*m. */
      torque: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A belt or chain, with ω_a·d_a = ω_b·d_b. Past its capacity it slips, and raises `machine:slip`. */
  belt: {
    element: {
      kind: 'belt';
      about?: string;
      /** The shaft of one pulley. */
      a: string;
      /** The shaft of the other pulley. */
      b: string;
      /** [d_a, d_b], of the pitch circles. */
      diameters?: [Quantity, Quantity];
      /** [z_a, z_b], in place of the diameters. */
      teeth?: [Quantity, Quantity];
      /** The pulleys turn opposite ways. */
      crossed?: boolean;
      /** The same in both directions. */
      efficiency?: Quantity;
      /** The torque on `a` at which it slips. Without one it never does. */
      capacity?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** On `b`. In N*m. */
      torque: number;
      /** The speed of `a`, less what it would be without slip. In rad/s. */
      slip: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A spring and damper, relaxed at equal angles. */
  spring: {
    element: {
      kind: 'spring';
      about?: string;
      /** The shaft at one end. */
      a: string;
      /** The shaft at the other end. */
      b: string;
      /** The torque over the deflection. */
      stiffness: Quantity;
      /** The torque over the rate of deflection. */
      damping?: Quantity;
      /** Free play, half of it each way. Beyond it the damping torque is at most the spring's, so the contact never pulls. */
      backlash?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** On `b`. In N*m. */
      torque: number;
      /** The angle of `a` less that of `b`. In rad. */
      twist: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
    /** Its form on a straight axis, in metres and newtons. */
    straight: {
      element: Kinds['spring']['element'];
      command: Kinds['spring']['command'];
      state: {
        /** On `b`. In N. */
        force: number;
        /** The position of `a` less that of `b`. In m. */
        twist: number;
        /** Energy that it has turned into heat. In J. */
        lost: number;
      };
    };
  };
  /** Dry friction between one shaft and another, with true stick and slip. An impact makes it slip. It raises `machine:slip` when it locks or starts to slide. */
  clutch: {
    element: {
      kind: 'clutch';
      about?: string;
      /** The shaft on one side. */
      a: string;
      /** The shaft on the other side. */
      b: string;
      /** The torque at which it slides when fully engaged. */
      capacity: Quantity;
      /** At rest it holds this many times its sliding torque. */
      breakaway?: Quantity;
      /** Scales the capacity. At 0 or less it is open. */
      engagement?: Signal;
    };
    command: {
      /** Scales the capacity. At 0 or less it is open. */
      engagement?: Signal;
    };
    state: {
      /** On `b`. In N*m. */
      torque: number;
      /** The speed of `a` less that of `b`. In rad/s. */
      slip: number;
      /** Whether it holds without slip. */
      locked: boolean;
      /** Its present value. */
      engagement: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
    /** Its form on a straight axis, in metres and newtons. */
    straight: {
      element: Kinds['clutch']['element'];
      command: Kinds['clutch']['command'];
      state: {
        /** On `b`. In N. */
        force: number;
        /** The speed of `a` less that of `b`. In m/s. */
        slip: number;
        /** Whether it holds without slip. */
        locked: boolean;
        /** Its present value. */
        engagement: number;
        /** Energy that it has turned into heat. In J. */
        lost: number;
      };
    };
  };
  /** A clutch to the ground. */
  brake: {
    element: {
      kind: 'brake';
      about?: string;
      /** The shaft that it holds. */
      on: string;
      /** The torque at which it slides when fully engaged. */
      capacity: Quantity;
      /** At rest it holds this many times its sliding torque. */
      breakaway?: Quantity;
      /** Scales the capacity. At 0 or less it is open. */
      engagement?: Signal;
    };
    command: {
      /** Scales the capacity. At 0 or less it is open. */
      engagement?: Signal;
    };
    state: {
      /** On the shaft. In N*m. */
      torque: number;
      /** The shaft's speed. In rad/s. */
      slip: number;
      /** Whether it holds without slip. */
      locked: boolean;
      /** Its present value. */
      engagement: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
    /** Its form on a straight axis, in metres and newtons. */
    straight: {
      element: Kinds['brake']['element'];
      command: Kinds['brake']['command'];
      state: {
        /** On the axis. In N. */
        force: number;
        /** The axis's speed. In m/s. */
        slip: number;
        /** Whether it holds without slip. */
        locked: boolean;
        /** Its present value. */
        engagement: number;
        /** Energy that it has turned into heat. In J. */
        lost: number;
      };
    };
  };
  /** A one-way clutch: `a` cannot overtake `b`. It loses nothing. It raises `machine:slip` when it locks or starts to run free. */
  freewheel: {
    element: {
      kind: 'freewheel';
      about?: string;
      /** The shaft that drives. */
      a: string;
      /** The shaft that may run ahead. */
      b: string;
    };
    command: Record<string, never>;
    state: {
      /** On `b`. In N*m. */
      torque: number;
      /** Whether it holds without slip. */
      locked: boolean;
    };
    /** Its form on a straight axis, in metres and newtons. */
    straight: {
      element: Kinds['freewheel']['element'];
      command: Kinds['freewheel']['command'];
      state: {
        /** On `b`. In N. */
        force: number;
        /** Whether it holds without slip. */
        locked: boolean;
      };
    };
  };
  /** A universal joint: tan θ_b = tan θ_a / cos(angle), so the speed of `b` swings twice a turn. It decides the angle at which `b` starts. */
  cardan: {
    element: {
      kind: 'cardan';
      about?: string;
      /** The shaft of one yoke. */
      a: string;
      /** The shaft of the other yoke. */
      b: string;
      /** Between the two axes. */
      angle: Quantity;
      /** The angle of `a` at which `b` is fastest. A second joint at 90° undoes the first one's swing. */
      phase?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** On `b`. In N*m. */
      torque: number;
    };
  };
  /** An ideal open differential: 2ω_carrier = ω_left + ω_right. */
  differential: {
    element: {
      kind: 'differential';
      about?: string;
      /** The shaft of the cage. */
      carrier: string;
      /** The shaft of one side gear. */
      left: string;
      /** The shaft of the other side gear. */
      right: string;
    };
    command: Record<string, never>;
    state: {
      /** On each side. In N*m. */
      torque: number;
    };
  };
  /** An ideal planetary gear: (z_sun + z_ring)·ω_carrier = z_sun·ω_sun + z_ring·ω_ring. */
  planetary: {
    element: {
      kind: 'planetary';
      about?: string;
      /** The shaft of the sun. */
      sun: string;
      /** The shaft of the ring. */
      ring: string;
      /** The shaft that carries the planets. */
      carrier: string;
      /** [z_sun, z_ring]. */
      teeth: [Quantity, Quantity];
      /** For drawing; no effect on the motion. Left out, there are fewer if three do not fit. */
      planets?: Quantity;
      /** For drawing. */
      module?: Quantity;
      /** For drawing. */
      width?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** On the carrier. In N*m. */
      torque: number;
    };
  };
  /** Two external involute gears with elastic teeth. Alone, the pair is rated in the report and has no state. Between two shafts it passes the forces of its table. */
  gear_pair: {
    element: {
      kind: 'gear_pair';
      about?: string;
      /** In the normal section. */
      module: Quantity;
      /** [z1, z2]. */
      teeth: [Quantity, Quantity];
      /** Of both faces. */
      width: Quantity;
      /** [x1, x2]: the profile shifts, in normal modules. */
      shift?: [Quantity, Quantity];
      /** In the normal section. */
      pressure_angle?: Quantity;
      /** Positive makes gear 1 right-handed. */
      helix?: Quantity;
      /** That of zero backlash if left out. */
      centre_distance?: Quantity;
      /** [d1, d2], in place of the addendum's. */
      tip_diameters?: [Quantity, Quantity];
      /** Turns the tips down to keep the rack's clearance at the roots. */
      tip_shortening?: boolean;
      /** In normal modules. */
      addendum?: Quantity;
      /** In normal modules. */
      dedendum?: Quantity;
      /** [d1, d2], where the bodies are held; the root diameters over 2.5 if left out. */
      bores?: [Quantity, Quantity];
      /** On the working pitch circle, added to any that the centre distance opens. */
      backlash?: Quantity;
      /** Of both gears. */
      youngs_modulus?: Quantity;
      /** Of both gears. */
      poisson?: Quantity;
      /** Rated, on gear 1. If left out, it gives the strain that steel has at 460 MPa of Lewis stress or 1500 MPa of Hertz pressure. */
      torque?: Quantity;
      /** Taken off each gear's tips, along the line of action; or [first, second]. */
      tip_relief?: Quantity | [Quantity, Quantity];
      /** Of the line of action, over which the relief falls linearly to 0; or [first, second]. If left out, the zone where two pairs of teeth touch. */
      relief_length?: Quantity | [Quantity, Quantity];
      /** Taken off both ends of each gear's face, as a parabola; or [first, second]. */
      crowning?: Quantity | [Quantity, Quantity];
      /** Across the face; 41 to 201 if left out. */
      slices?: Quantity;
      /** The table's axes, by variable. */
      grid?: {
        /** A rising list, or `from`, `to` and `count`. */
        angle?: Array<Quantity> | {
          /** The first value. */
          from?: Quantity;
          /** The last value. */
          to?: Quantity;
          /** How many values. */
          count?: Quantity;
        };
        /** A rising list, or `from`, `to` and `count`. */
        penetration?: Array<Quantity> | {
          /** The first value. */
          from?: Quantity;
          /** The last value. */
          to?: Quantity;
          /** How many values. */
          count?: Quantity;
        };
        /** A rising list, or `from`, `to` and `count`. */
        distance_error?: Array<Quantity> | {
          /** The first value. */
          from?: Quantity;
          /** The last value. */
          to?: Quantity;
          /** How many values. */
          count?: Quantity;
        };
        /** A rising list, or `from`, `to` and `count`. */
        axial_offset?: Array<Quantity> | {
          /** The first value. */
          from?: Quantity;
          /** The last value. */
          to?: Quantity;
          /** How many values. */
          count?: Quantity;
        };
        /** A rising list, or `from`, `to` and `count`. */
        twist?: Array<Quantity> | {
          /** The first value. */
          from?: Quantity;
          /** The last value. */
          to?: Quantity;
          /** How many values. */
          count?: Quantity;
        };
        /** A rising list, or `from`, `to` and `count`. */
        tilt?: Array<Quantity> | {
          /** The first value. */
          from?: Quantity;
          /** The last value. */
          to?: Quantity;
          /** How many values. */
          count?: Quantity;
        };
      };
      /** A saved table. On the command line, also its file's name. */
      table?: unknown;
      /** The shaft of gear 1. With `b`, it makes the pair a coupling. */
      a?: string;
      /** The shaft of gear 2. */
      b?: string;
      /** Of the teeth's vibration under the rated torque. */
      damping_ratio?: Quantity;
      /** Coulomb's coefficient on the sliding flanks. */
      friction?: Quantity;
      /** Added to the centre distance. */
      distance_error?: Signal;
      /** Moves gear 2 along -z. */
      axial_offset?: Signal;
      /** Turns gear 2 about x, the line of centres. */
      twist?: Signal;
      /** Turns gear 2 about y. */
      tilt?: Signal;
    };
    command: {
      /** Added to the centre distance. */
      distance_error?: Signal;
      /** Moves gear 2 along -z. */
      axial_offset?: Signal;
      /** Turns gear 2 about x, the line of centres. */
      twist?: Signal;
      /** Turns gear 2 about y. */
      tilt?: Signal;
    };
    state: {
      /** `angle`, `penetration`, `distance_error`, `axial_offset`, `twist` and `tilt`. In rad, m. */
      variables: {
        /** In rad. */
        angle: number;
        /** In m. */
        penetration: number;
        /** In m. */
        distance_error: number;
        /** In m. */
        axial_offset: number;
        /** In rad. */
        twist: number;
        /** In rad. */
        tilt: number;
      };
      /** [x, y, z] on gear 2, in the pair's frame. In N. */
      force: number[];
      /** [x, y, z] on gear 2, about its centre. In N*m. */
      torque: number[];
      /** The names of the variables that are clamped or extrapolated. When watched, it is a bit mask in the order above. */
      out_of_range: Array<'angle' | 'penetration' | 'distance_error' | 'axial_offset' | 'twist' | 'tilt'>;
      /** Energy that it has turned into heat. In J. */
      lost: number;
      /** Net work that changes of misalignment have put in. In J. */
      work: number;
    };
  };
  /** A mass that moves on a line: a car, a slide or a hanging load. It is a straight axis. */
  mass: {
    element: {
      kind: 'mass';
      about?: string;
      /** It may be 0 where a rack ties it to a shaft. */
      mass: Quantity;
      /** At the start. It does not turn the shafts geared to it. */
      position?: Quantity;
      /** At the start. If left out, it follows from the shafts geared to it. */
      speed?: Quantity;
      /** How steeply the line rises. Gravity pulls with -m·g·sin(slope), so at 90° the mass hangs. */
      slope?: Signal;
    };
    command: {
      /** A sudden push. Its work counts as input. */
      impulse?: Quantity;
      /** How steeply the line rises. Gravity pulls with -m·g·sin(slope), so at 90° the mass hangs. */
      slope?: Signal;
    };
    state: {
      /** Along its line. In m. */
      position: number;
      /** Positive as the position grows. In m/s. */
      speed: number;
      /** The rate of its speed. In m/s^2. */
      acceleration: number;
      /** Its present value. In rad. */
      slope: number;
    };
  };
  /** Ties a straight axis to a shaft, with v_b = radius·ω_a exactly: a rack, a drum, a screw, or a wheel that never slips. */
  rack: {
    element: {
      kind: 'rack';
      about?: string;
      /** The shaft of the pinion, drum, screw or wheel. */
      a: string;
      /** The straight axis that it moves. */
      b: string;
      /** The travel for one radian. It may be negative. */
      radius?: Quantity;
      /** In place of the radius: a screw's travel for one turn. */
      lead?: Quantity;
      /** In place of the radius: the pinion's, for a radius of teeth·module/2. */
      teeth?: Quantity;
      /** The size of the teeth; needed with `teeth`. */
      module?: Quantity;
      /** When `a` drives. */
      efficiency?: Quantity;
      /** When `b` drives; as `efficiency` if left out. At 0 it is self-locking. */
      back_efficiency?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** On `b`. In N. */
      force: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A named value, to plot or to use in several formulas. */
  signal: {
    element: {
      kind: 'signal';
      about?: string;
      /** A constant, formula, sine, table or curve. */
      value: Signal;
    };
    command: {
      /** A constant, formula, sine, table or curve. */
      value?: Signal;
    };
    state: {
      /** Its present value, in SI. */
      value: number;
    };
  };
  /** A first-order lag, as of a sensor, a filter or an actuator: time·value' = input - value. */
  lag: {
    element: {
      kind: 'lag';
      about?: string;
      /** What it follows. */
      input: Signal;
      /** In this time it covers 63 % of a step. */
      time: Quantity;
      /** Its value at time 0. */
      start?: Quantity;
    };
    command: {
      /** What it follows. */
      input?: Signal;
    };
    state: {
      /** Its present value, in SI. */
      value: number;
    };
  };
  /** Adds its input up over time: value' = input. At a limit it stops, until the input turns back. */
  integral: {
    element: {
      kind: 'integral';
      about?: string;
      /** The rate of its value. */
      input: Signal;
      /** Its value at time 0. Left out, it is the nearest to 0 that the limits allow. */
      start?: Quantity;
      /** [least, most] of its value. */
      limits?: [Quantity, Quantity];
    };
    command: {
      /** The rate of its value. */
      input?: Signal;
    };
    state: {
      /** Its present value, in SI. */
      value: number;
    };
  };
  /** Reads its input at the times 0, 1/rate and so on, and holds it between, as a digital controller does. */
  sample: {
    element: {
      kind: 'sample';
      about?: string;
      /** What it reads. */
      input: Signal;
      /** Readings in a second. */
      rate: Quantity;
    };
    command: {
      /** What it reads. */
      input?: Signal;
    };
    state: {
      /** The last reading, in SI. */
      value: number;
    };
  };
  /** A controller: u = p·e + I + d·(e - z)/filter, where e is the error and z lags it by `filter`. Its value is u within the limits. I' = i·e + (value - u)/tracking, so the integral does not wind up at a limit. */
  pid: {
    element: {
      kind: 'pid';
      about?: string;
      /** What it is to bring to 0, such as `=set - car.speed`. */
      error: Signal;
      /** The gain on the error. */
      p?: Quantity;
      /** The gain on its integral. */
      i?: Quantity;
      /** The gain on its rate. */
      d?: Quantity;
      /** The time constant that smooths that rate. */
      filter?: Quantity;
      /** [least, most] of its value. */
      limits?: [Quantity, Quantity];
      /** The time constant with which the integral is held back at a limit. Left out, it is p/i, or `filter` if p is 0. */
      tracking?: Quantity;
      /** The integral I at time 0. */
      start?: Quantity;
    };
    command: {
      /** What it is to bring to 0, such as `=set - car.speed`. */
      error?: Signal;
    };
    state: {
      /** Its output, in SI. */
      value: number;
      /** The part I of it. */
      integral: number;
    };
  };
  /** Gives commands at the instant at which a condition turns true, or at time 0 if it starts so. It raises `machine:rule`. */
  rule: {
    element: {
      kind: 'rule';
      about?: string;
      /** The condition, such as `=wheel.speed > 30`. */
      when: string;
      /** As in the script, without `at`. They are not logged, since a replay fires the rule again. */
      commands?: Array<unknown>;
    };
    command: Record<string, never>;
    state: {
      /** How many times it has fired. */
      fired: number;
    };
  };
  /** One use of an assembly. If it is named `first`, its elements are `first.NAME`, in the state and wherever an element is named. */
  assembly: {
    element: {
      kind: 'assembly';
      about?: string;
      /** Its name under `assemblies`. */
      use: string;
      /** For each port, the element that it joins. */
      ports?: Record<string, string>;
      /** Values that replace its defaults. */
      parameters?: Record<string, Quantity>;
    };
    command: Record<string, never>;
    state: Record<string, never>;
  };
  /** A manual synchromesh box between two shafts, or one whose ratio your own code sets. The manual box adds its free gears' inertia to the input shaft. */
  gearbox: {
    element: {
      kind: 'gearbox';
      about?: string;
      /** The shaft from the clutch. */
      input: string;
      /** The shaft to the wheels. */
      output: string;
      /** The fields that differ from the built-in gearbox's spec. */
      spec?: Spec;
      /** The gear that is engaged at the start. */
      gear?: Gear | 'N';
      /** Pitting and the bearings' fatigue run this many times faster than the machine. */
      fatigueSpeedup?: Quantity;
      /** Of a fan on the housing. In a car, the road speed counts where it is higher. */
      airSpeed?: Quantity;
    };
    command: {
      /** Starts a shift, which ends in a `machine:shift` event. */
      gear?: Gear | 'N';
      /** Scales the force on the cone; 1 at first. With `gear` it applies to that shift only. */
      effort?: Quantity;
      /** Fills or drains to this fraction of `oil_level_z`. */
      oil?: Quantity;
      /** Pitting and the bearings' fatigue run this many times faster than the machine. */
      fatigueSpeedup?: Quantity;
      /** Of a fan on the housing. In a car, the road speed counts where it is higher. */
      airSpeed?: Quantity;
    };
    state: {
      /** On the output shaft. In N*m. */
      torque: number;
      /** What the input shaft puts into the box. In N*m. */
      input_torque: number;
      /** The speed of the gear on the cone less that of the output shaft; else 0. In rad/s. */
      slip: number;
      /** Whether the cone or the dogs hold. */
      locked: boolean;
      /** Energy that teeth, cones, dogs, bearings and splash have turned into heat. In J. */
      lost: number;
    };
  };
  /** A front-drive car from flywheel to road. It creates the shafts `flywheel`, `Shaft_In`, `Shaft_Out`, `Diff_Carrier`, `Halfshaft_L` and `Halfshaft_R`, and `engine`, `clutch`, `gearbox`, `final_drive`, `differential`, `brake_L`, `brake_R`, `road_load_L`, `road_load_R` and the pedals `throttle` and `brake`. Other elements may attach to them. */
  transaxle: {
    element: {
      kind: 'transaxle';
      about?: string;
      /** The fields that differ from the built-in gearbox's spec. */
      spec?: Spec;
      /** `inertias` by node, which replace those of the drawn solids, and `nodes`, which renames nodes. */
      measured?: Measured;
      /** The gear that is engaged at the start. */
      gear?: Gear | 'N';
      /** The flywheel's at the start, with the clutch closed. Left out, it is 0 unless a drive turns the car. */
      speed?: Quantity;
      /** A real engine, a drive at `speed`, or nothing. */
      engine?: 'torque' | 'speed' | 'none';
      /** Goes before every name that it creates, so that two cars fit in one machine. */
      prefix?: string;
      /** Pitting and the bearings' fatigue run this many times faster than the machine. */
      fatigueSpeedup?: Quantity;
      /** Of a fan on the housing. In a car, the road speed counts where it is higher. */
      airSpeed?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** Positive forward. In m/s. */
      road_speed: number;
      /** From the start. In m. */
      distance: number;
      /** For each turning node of the drawn model, about its own axis. In rad. */
      node_angles: Record<string, number>;
      /** For each sliding node of the drawn model, along x. In m. */
      node_travels: Record<string, number>;
    };
  };
  /** A petrol engine by its mean torque, with an idle governor and a limiter. A transaxle creates its own. */
  engine: {
    element: {
      kind: 'engine';
      about?: string;
      /** The crankshaft. */
      on: string;
      /** How far it is open. */
      throttle?: Signal;
      /** The peak torque, of which `curve`, `braking` and `ripple` are shares. */
      design_torque?: Quantity;
      /** Rows of a speed and the torque at full throttle, as a share of the design torque. */
      curve?: Array<[Quantity, Quantity]>;
      /** The governor's speed. */
      idle?: Quantity;
      /** The limiter's speed. */
      limit?: Quantity;
      /** Engine braking at the limit, as a share of the design torque. */
      braking?: Quantity;
      /** Each fires once in two turns. */
      cylinders?: Quantity;
      /** The firing pulses at full throttle, as a share of the design torque. */
      ripple?: Signal;
      /** It is added to the shaft's. */
      flywheel_inertia?: Quantity;
    };
    command: {
      /** Swaps the engine while it runs. */
      mode?: 'torque' | 'speed' | 'none';
      /** The speed to hold. The mode `speed` needs it. */
      speed?: Signal;
      /** How far it is open. */
      throttle?: Signal;
      /** The firing pulses at full throttle, as a share of the design torque. */
      ripple?: Signal;
    };
    state: {
      /** On the flywheel. In N*m. */
      torque: number;
      /** Negative when it brakes. In W. */
      power: number;
      /** Net work that it has put in. In J. */
      work: number;
      /** Its present value. */
      ripple: number;
      /** `torque`, `speed` or `none`. */
      mode: 'torque' | 'speed' | 'none';
    };
  };
  /** A torque converter or fluid coupling. The pump takes (ω_a/K)², and the turbine gets that times the torque ratio. */
  converter: {
    element: {
      kind: 'converter';
      about?: string;
      /** The pump's shaft. */
      a: string;
      /** The turbine's shaft. */
      b: string;
      /** Rows [speed ratio, K, torque ratio], linear in between. K is in rad/s over √(N·m). */
      table: Array<[Quantity, Quantity, Quantity]>;
    };
    command: Record<string, never>;
    state: {
      /** On `b`. In N*m. */
      torque: number;
      /** What it takes from `a`. In N*m. */
      pump_torque: number;
      /** The speed of `b` over that of `a`; 0 while `a` rests. */
      speed_ratio: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A tyre's grip along the road, by the Magic Formula. It pulls away from rest, and holds a braked car on a hill. */
  tyre: {
    element: {
      kind: 'tyre';
      about?: string;
      /** The wheel's shaft. */
      a: string;
      /** The vehicle's mass. */
      b: string;
      /** The rolling radius. It is negative if the wheel's speed is negative going forward. */
      radius: Quantity;
      /** The force that presses it on the road. At 0 or less it is off the ground. */
      load: Signal;
      /** [B, C, D, E] of the Magic Formula. The default is dry asphalt. */
      formula?: [Quantity, Quantity, Quantity, Quantity];
      /** The distance rolled in which the force follows a change of slip. Half the radius if left out. */
      relaxation?: Quantity;
    };
    command: {
      /** The force that presses it on the road. At 0 or less it is off the ground. */
      load?: Signal;
    };
    state: {
      /** On `b`. In N. */
      force: number;
      /** (radius·ω - v)/|v|, with 0.1 m/s in place of a lower |v|. */
      slip: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A transaxle's `throttle` or `brake`. */
  pedal: {
    command: {
      /** How far it is pressed. */
      value?: Signal;
    };
    state: {
      /** Its present value. */
      value: number;
    };
  };
  /** A rigid body in the plane, under gravity along -y: free, hinged or fixed. If it can turn, whatever acts on a shaft can act on it. Joints make bodies into linkages. */
  body: {
    element: {
      kind: 'body';
      about?: string;
      /** Needed unless it is fixed, or has an outline with a thickness and a density. */
      mass?: Quantity;
      /** About its centre. Needed unless it is fixed or has an outline. */
      inertia?: Quantity;
      /** It never moves. */
      fixed?: boolean;
      /** Of its frame's origin, at the start. */
      position?: [Quantity, Quantity];
      /** At the start, anticlockwise. */
      angle?: Quantity;
      /** Of its frame's origin, at the start. If it is left out, joints may give it one. */
      velocity?: [Quantity, Quantity];
      /** Its angular speed at the start. */
      speed?: Quantity;
      /** It keeps its position and angle while joints are assembled. */
      hold?: boolean;
      /** Its centre of mass, in its own frame. With a density, or an inertia from the outline, the default is the outline's centroid. */
      centre?: [Quantity, Quantity];
      /** Points [x, y] of its own frame by name, whose motion the state then has. */
      points?: Record<string, [Quantity, Quantity]>;
      /** A point of its own frame that is hinged to the ground. */
      pivot?: [Quantity, Quantity];
      /** Points [x, y] of its own frame that strike walls. */
      tips?: Array<[Quantity, Quantity]>;
      /** A chain in its own frame: a point, then for each wall its end point or, for an arc, `{"through": [x, y], "to": [x, y]}`. */
      walls?: Array<[Quantity, Quantity] | {
        /** Any point of the arc between its ends. */
        through: [Quantity, Quantity];
        /** The point where the arc ends. */
        to: [Quantity, Quantity];
      }>;
      /** Its solid shape, in its own frame: a closed chain, written as `walls` are, or an object such as `{"circle": 0.1}`. */
      outline?: Array<[Quantity, Quantity] | {
        /** Any point of the arc between its ends. */
        through: [Quantity, Quantity];
        /** The point where the arc ends. */
        to: [Quantity, Quantity];
      }> | {
        /** Its radius. */
        circle?: Quantity;
        /** A plate cam, for a follower above it. */
        cam?: Cam;
        /** The slotted wheel of a Geneva drive. */
        geneva_wheel?: Geneva;
        /** The pin and the locking disc for the wheel of the same numbers. */
        geneva_driver?: Geneva;
        /** A ratchet that turns anticlockwise. */
        ratchet?: Ratchet;
        /** The pawl for the ratchet of the same numbers. */
        pawl?: Ratchet;
        /** Chains, circles and generated shapes, whose union is solid. */
        shapes?: Array<Shape>;
        /** The same, cut out of `shapes`. */
        holes?: Array<Shape>;
        /** Where the shape's origin is, such as a circle's centre. */
        at?: [Quantity, Quantity];
        /** How far it is turned about that point, anticlockwise. */
        angle?: Quantity;
      };
      /** Of the plate that the outline bounds. */
      thickness?: Quantity;
      /** With `thickness`, it gives `mass`, `inertia` and `centre` where those are left out. */
      density?: Quantity;
    };
    command: {
      /** A sudden push: an angular impulse, or `[x, y]` or `[x, y, angular]` at its centre. Its work counts as input. */
      impulse?: Quantity | [Quantity, Quantity, Quantity?];
    };
    state: {
      /** Of its frame's origin. In m. */
      position: number[];
      /** Never wraps. In rad. */
      angle: number;
      /** Of its frame's origin. In m/s. */
      velocity: number[];
      /** Its angular speed. In rad/s. */
      speed: number;
      points: Record<string, {
        /** Of a named point, in the world. In m. */
        position: number[];
        /** Of that point. In m/s. */
        velocity: number[];
        /** Of that point. In m/s^2. */
        acceleration: number[];
      }>;
    };
  };
  /** A hinge that keeps a point of one body on a point of another. It is a turning axis, so whatever acts on a shaft can act on it: a drive is its motor, and a drag its friction. */
  pin: {
    element: {
      kind: 'pin';
      about?: string;
      /** A body. */
      a: string;
      /** Another body, or `ground`. */
      b?: string;
      /** Its place in the world, with the bodies as they are given. */
      at?: [Quantity, Quantity];
      /** Or give its point in the frame of `a`. The bodies' poses are then guesses, from which they are assembled. */
      on_a?: [Quantity, Quantity];
      /** Its point in the frame of `b`, which for the ground is the world's. */
      on_b?: [Quantity, Quantity];
      /** At the start. What is joined or geared to it follows. */
      speed?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** That of `a` less that of `b`. Never wraps. In rad. */
      angle: number;
      /** Its angular speed. In rad/s. */
      speed: number;
      /** On `a`, in the world's axes. In N. */
      force: number[];
      /** Between its two points, which is the solver's error. In m. */
      gap: number;
    };
  };
  /** A guide that keeps a point of one body on a line of another. It is a straight axis, so a drive, a force, a drag, a spring, a stop or a rack can act on it. */
  slider: {
    element: {
      kind: 'slider';
      about?: string;
      /** A body. */
      a: string;
      /** Another body, or `ground`. */
      b?: string;
      /** Its place in the world, with the bodies as they are given. */
      at?: [Quantity, Quantity];
      /** Or give its point in the frame of `a`. The bodies' poses are then guesses, from which they are assembled. */
      on_a?: [Quantity, Quantity];
      /** Its point in the frame of `b`, which for the ground is the world's. */
      on_b?: [Quantity, Quantity];
      /** Of the line, in the frame of `b`. Its length does not matter. */
      direction?: [Quantity, Quantity];
      /** `a` is free to turn, as a pin in a slot is. Otherwise the bodies keep the angle between them. */
      turns?: boolean;
      /** At the start. What is joined or geared to it follows. */
      speed?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** Of the point of `a`, along the line from the point of `b`. In m. */
      position: number;
      /** Along the line. In m/s. */
      speed: number;
      /** On `a`, in the world's axes. It includes what acts along the axis, such as a drag. In N. */
      force: number[];
      /** On `a`, about its point. In N*m. */
      torque: number;
      /** Between the point and its place on the line, which is the solver's error. In m. */
      gap: number;
    };
  };
  /** A massless link that keeps two points at one distance. With `slack` it is a rope, which only pulls, and raises `machine:impact` when it snaps taut. */
  rod: {
    element: {
      kind: 'rod';
      about?: string;
      /** A body. */
      a: string;
      /** Another body, or `ground`. */
      b?: string;
      /** Its end on `a` and that on `b`, in the world, with the bodies as they are given. */
      ends?: [[Quantity, Quantity], [Quantity, Quantity]];
      /** Or give its point in the frame of `a`. The bodies' poses are then guesses, from which they are assembled. */
      on_a?: [Quantity, Quantity];
      /** Its point in the frame of `b`, which for the ground is the world's. */
      on_b?: [Quantity, Quantity];
      /** As it starts, if left out. */
      length?: Quantity;
      /** Its ends may come nearer than its length. */
      slack?: boolean;
      /** Of a rope that snaps taut: the speed of its rebound over that before. */
      restitution?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** Negative while it pushes. In N. */
      tension: number;
      /** Between its ends. In m. */
      length: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
      /** Of the line from its end on `a` to that on `b`, from -π to π. In rad. */
      angle: number;
    };
  };
  /** A massless spring and damper between two points. */
  coil: {
    element: {
      kind: 'coil';
      about?: string;
      /** A body. */
      a: string;
      /** Another body, or `ground`. */
      b?: string;
      /** Its end on `a` and that on `b`, in the world, with the bodies as they are given. */
      ends?: [[Quantity, Quantity], [Quantity, Quantity]];
      /** Or give its point in the frame of `a`. The bodies' poses are then guesses, from which they are assembled. */
      on_a?: [Quantity, Quantity];
      /** Its point in the frame of `b`, which for the ground is the world's. */
      on_b?: [Quantity, Quantity];
      /** The tension over the stretch. */
      stiffness: Quantity;
      /** The tension over the rate of stretch. */
      damping?: Quantity;
      /** At which it is relaxed. As it starts, if left out. */
      length?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** Negative while it pushes. In N. */
      tension: number;
      /** Between its ends. In m. */
      length: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
      /** Of the line from its end on `a` to that on `b`, from -π to π. In rad. */
      angle: number;
    };
  };
  /** A force from outside on a body, or along a straight axis. */
  force: {
    element: {
      kind: 'force';
      about?: string;
      /** The body that it acts on. */
      on: string;
      /** [x, y] in the world's axes. */
      force: [Signal, Signal];
      /** A point of the body's frame. Its centre of mass, if left out. */
      at?: [Quantity, Quantity];
    };
    command: {
      /** [x, y] in the world's axes. */
      force?: [Signal, Signal];
    };
    state: {
      /** Its present value. In N. */
      force: number[];
      /** Net work that it has put in. In J. */
      work: number;
    };
    /** Its form on a straight axis, in metres and newtons. */
    straight: {
      element: {
        kind: 'force';
        about?: string;
        /** The axis that it acts on. */
        on: string;
        /** A positive one acts toward a positive speed. */
        force: Signal;
      };
      command: {
        /** A positive one acts toward a positive speed. */
        force?: Signal;
      };
      state: {
        /** On the axis. In N. */
        force: number;
        /** Its force times the axis's speed. In W. */
        power: number;
        /** Net work that it has put in. In J. */
        work: number;
      };
    };
  };
  /** Bodies whose outlines all collide with each other, or every tip of one body against every wall of another. Tips are points, which stay on the left of a wall as one walks along it. Each point that strikes raises `machine:impact`. */
  contact: {
    element: {
      kind: 'contact';
      about?: string;
      /** The bodies whose outlines collide. Use it in place of `tips` and `walls`. */
      between?: Array<string>;
      /** The body whose tips strike. */
      tips?: string;
      /** The body whose walls are struck. */
      walls?: string;
      /** Rebound speed over impact speed. */
      restitution?: Quantity;
      /** Coulomb's coefficient. */
      friction?: Quantity;
    };
    command: Record<string, never>;
    state: {
      /** The least distance between two outlines, or from a tip to a wall. In m. */
      gap: number;
      /** How many points have struck. */
      impacts: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
      /** The sum of its normal forces. In N. */
      force: number;
      /** How long it has been solved by approximate time steps. In s. */
      stepped: number;
      /** With `between`: each loaded point as `{a, b, point, force}`, with the force on `a` in the world's axes. It cannot be watched. */
      points?: Array<{ a: string; b: string; point: [number, number]; force: [number, number] }>;
    };
  };
  /** A rigid pendulum, at any swing. Whatever acts on a shaft can act on it. */
  pendulum: {
    element: {
      kind: 'pendulum';
      about?: string;
      /** From the pivot to its centre of mass. */
      length: Quantity;
      /** Of bob and rod. */
      mass: Quantity;
      /** About its centre of mass. */
      inertia?: Quantity;
      /** At the start; 0 is hanging. */
      angle?: Quantity;
      /** At the start. */
      speed?: Quantity;
      /** The quality factor of its viscous loss. Left out, it loses nothing. */
      q?: Quantity;
    };
    command: {
      /** A sudden push. Its work counts as input. */
      impulse?: Quantity;
    };
    state: {
      /** Anticlockwise from hanging. In rad. */
      angle: number;
      /** Its angular speed. In rad/s. */
      speed: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A weight on a line. It turns its shaft in the positive direction until the drop is used up, and adds its inertia to it. */
  weight: {
    element: {
      kind: 'weight';
      about?: string;
      /** The barrel's shaft. */
      on: string;
      /** With its pulley. */
      mass: Quantity;
      /** Of the barrel, to the middle of the line. */
      radius: Quantity;
      /** Of the line; 2 with a pulley. */
      falls?: Quantity;
      /** How far it can fall. Left out, it never lands. */
      drop?: Quantity;
    };
    command: {
      /** Lifts it to the top at once. The work counts as input. */
      wind?: boolean;
    };
    state: {
      /** Since it was wound. In m. */
      fallen: number;
      /** Of its weight, on the shaft. In N*m. */
      torque: number;
      /** Whether the drop is used up. */
      landed: boolean;
    };
  };
  /** An anchor on a pendulum, in contact with the teeth of an escape wheel. It takes its direction from the train, and starts with a tooth against a pallet. */
  escapement: {
    element: {
      kind: 'escapement';
      about?: string;
      /** The escape wheel's shaft. */
      wheel: string;
      /** The pendulum that carries the anchor. */
      pendulum: string;
      /** A deadbeat locks the wheel on an arc; a recoil pallet pushes it back. */
      type?: 'deadbeat' | 'recoil';
      /** Of the escape wheel. */
      teeth?: Quantity;
      /** To the teeth's tips. */
      radius?: Quantity;
      /** Teeth between the pallets: a whole number and a half. Left out, about a quarter of them. */
      span?: Quantity;
      /** The anchor's swing during one impulse. */
      lift?: Quantity;
      /** How deep a tooth lands on a pallet, as an angle of the anchor. */
      lock?: Quantity;
      /** The wheel's free turn from one pallet to the other. */
      drop?: Quantity;
      /** Coulomb's coefficient on the pallets. */
      friction?: Quantity;
      /** Of a tooth on a pallet. */
      restitution?: Quantity;
      /** The time between two beats at which it keeps time. */
      beat?: Quantity;
      /** The shaft that is meant to turn once an hour. With it, `beat` comes from the train. */
      minute_shaft?: string;
    };
    command: Record<string, never>;
    state: {
      /** How many teeth have passed a pallet. */
      beats: number;
      /** Whether it beat within the last two periods. */
      running: boolean;
      /** Half the last swing. In rad. */
      amplitude: number;
      /** Over up to 20 recent beats; positive when it gains, 0 when it stands. In s/day. */
      rate: number;
      /** Half the difference between tick and tock. In s. */
      beat_error: number;
      /** Of the wheel's outline in the report. In rad. */
      wheel_angle: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A serial chain of revolute links, which stands at the world's origin under gravity along -z. Its frames are `NAME.link_1` and up. Lists have one value for each joint. Do not use it where links or gears flex, joints stick or meet stops, or anything collides. */
  arm: {
    element: {
      kind: 'arm';
      about?: string;
      /** The level of modelling: a kinematic arm follows given speeds, and a dynamic one moves by its torques. */
      rung: 'kinematic' | 'dynamic';
      /** From the ground out, by their Denavit-Hartenberg parameters. */
      links: Array<Link>;
      /** Each frame is the last one times Rz(angle + offset) Tz(d) Tx(a) Rx(alpha) or, in Craig's modified convention, Rx(alpha) Tx(a) Rz(angle + offset) Tz(d). */
      convention?: 'standard' | 'modified';
      /** At the start. Zeros if left out. */
      angles?: Array<Quantity>;
      /** Kinematic: the motion. Dynamic: numbers, at the start. Zeros if left out. */
      speeds?: Array<Signal>;
      /** Dynamic: on the joints. Zeros if left out. */
      torques?: Array<Signal>;
      /** Dynamic: the controller's path. `angles` if left out. */
      targets?: Array<Signal>;
      /** Dynamic: torque for each radian short of the target. Zeros if left out. */
      gains?: Array<Signal>;
      /** Dynamic: torque for each rad/s short of the target's rate. Zeros if left out. */
      speed_gains?: Array<Signal>;
    };
    command: {
      /** Kinematic: the motion. Dynamic: numbers, at the start. Zeros if left out. */
      speeds?: Array<Signal>;
      /** Dynamic: on the joints. Zeros if left out. */
      torques?: Array<Signal>;
      /** Dynamic: the controller's path. `angles` if left out. */
      targets?: Array<Signal>;
      /** Dynamic: torque for each radian short of the target. Zeros if left out. */
      gains?: Array<Signal>;
      /** Dynamic: torque for each rad/s short of the target's rate. Zeros if left out. */
      speed_gains?: Array<Signal>;
    };
    state: {
      /** They never wrap. In rad. */
      angles: number[];
      /** Of the joints. In rad/s. */
      speeds: number[];
      /** Of the joints. In rad/s^2. */
      accelerations: number[];
      /** Kinematic: those that the motion needs. Dynamic: those given, with the controller's. In N*m. */
      torques: number[];
      /** By frame: its `position` and `orientation` [w, x, y, z] in the world. In m. */
      frame_poses: Record<string, {
        /** In m. */
        position: number[];
        orientation: number[];
      }>;
      /** By frame, in the world's axes. In rad/s. */
      frame_angular_velocities: Record<string, number[]>;
      /** Net work that it has put in. In J. */
      work: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A rotor on a stator, with the frames `NAME.base` and `NAME.rotor`. Do not use a kinematic one where the motor's own response matters, or for mass on a dynamic arm. Do not use a dynamic one for an unbalanced rotor, or where windings, saturation, cogging or heat matter: its torque is ideal. To turn a shaft, use `dc_motor` or `torque`. */
  motor: {
    element: {
      kind: 'motor';
      about?: string;
      /** The level of modelling: a kinematic motor follows a given angle or speed, and a dynamic one turns by its torque. */
      rung: 'kinematic' | 'dynamic';
      /** [x, y, z] in its base frame, of any length. */
      axis: [Quantity, Quantity, Quantity];
      /** Of the rotor on the stator. */
      initial_angle: Quantity;
      /** The frame that carries it. */
      mount?: string;
      /** Its base frame's origin, in the mount's frame. */
      at?: [Quantity, Quantity, Quantity];
      /** Its base frame's turn from the mount's, [w, x, y, z]. */
      orientation?: [Quantity, Quantity, Quantity, Quantity];
      /** Dynamic: of the rotor on the stator. */
      initial_velocity?: Quantity;
      /** Samples the command this often from time 0, and holds it between. */
      rate?: Quantity;
      /** The most that its spin reaches, to judge an imbalance. It limits nothing. */
      top_speed?: Quantity;
      /** Kinematic, and required then: which of the two it follows. */
      prescribed?: 'angle' | 'velocity';
      /** Kinematic: on the stator. `initial_angle` if left out. */
      angle?: Signal;
      /** Kinematic: integrated from `initial_angle`. */
      velocity?: Signal;
      /** Dynamic: about the axis. Parts add theirs. */
      inertia?: Quantity;
      /** Dynamic: the bearing's, on the speed on the stator. */
      damping?: Quantity;
      /** Dynamic: on the rotor, and against the stator. */
      torque?: Signal;
    };
    command: {
      /** Kinematic: on the stator. `initial_angle` if left out. */
      angle?: Signal;
      /** Kinematic: integrated from `initial_angle`. */
      velocity?: Signal;
      /** Dynamic: on the rotor, and against the stator. */
      torque?: Signal;
    };
    state: {
      /** On the stator. It never wraps. In rad. */
      angle: number;
      /** On the stator. In rad/s. */
      speed: number;
      /** About the axis, against the world. In rad/s. */
      spin: number;
      /** The drive's. Kinematic: what the motion needs. In N*m. */
      torque: number;
      /** The `force` and `torque` that the stator passes to its mount, in the base frame and about its origin. In N, N*m. */
      reaction: {
        /** In N. */
        force: number[];
        /** In N*m. */
        torque: number[];
      };
      /** The axial inertia times the spin, along the axis, in the world's axes. In N*m*s. */
      momentum: number[];
      /** On the stator, from turning that momentum; in the world's axes. In N*m. */
      gyroscopic_torque: number[];
      /** By frame: its `position` and `orientation` [w, x, y, z] in the world. In m. */
      frame_poses: Record<string, {
        /** In m. */
        position: number[];
        orientation: number[];
      }>;
      /** By frame, in the world's axes. In rad/s. */
      frame_angular_velocities: Record<string, number[]>;
      /** Net work that it has put in. In J. */
      work: number;
      /** Energy that it has turned into heat. In J. */
      lost: number;
    };
  };
  /** A rigid mass, fixed to a frame of an arm or a motor. */
  part: {
    element: {
      kind: 'part';
      about?: string;
      /** The frame that carries it. */
      mount: string;
      /** Its whole mass. */
      mass: Quantity;
      /** Its centre, in the mount's frame. */
      at?: [Quantity, Quantity, Quantity];
      /** The turn of its own axes from the mount's, [w, x, y, z]. */
      orientation?: [Quantity, Quantity, Quantity, Quantity];
      /** Three principal moments, or a tensor's three rows: about its centre, in its own axes. */
      inertia?: [Quantity | [Quantity, Quantity, Quantity], Quantity | [Quantity, Quantity, Quantity], Quantity | [Quantity, Quantity, Quantity]];
    };
    command: Record<string, never>;
    state: {
      /** Of its centre, in the world. In m. */
      position: number[];
      /** [w, x, y, z] in the world. */
      orientation: number[];
    };
  };
  /** A force and a torque from outside, on a frame of an arm or a motor. */
  load: {
    element: {
      kind: 'load';
      about?: string;
      /** The frame that it acts on. */
      on: string;
      /** At the frame's origin, in the world's axes. */
      force?: [Signal, Signal, Signal];
      /** In the world's axes. */
      torque?: [Signal, Signal, Signal];
    };
    command: {
      /** At the frame's origin, in the world's axes. */
      force?: [Signal, Signal, Signal];
      /** In the world's axes. */
      torque?: [Signal, Signal, Signal];
    };
    state: {
      /** Its present value. In N. */
      force: number[];
      /** Its present value. In N*m. */
      torque: number[];
      /** Net work that it has put in. In J. */
      work: number;
    };
  };
}

interface Cam {
  /** The cam's least radius. */
  base_radius: Quantity;
  /** Rises, dwells and returns, from the base circle. What is left of the turn is a dwell. */
  motion: Array<{
    /** How far the follower goes up. */
    rise?: Quantity;
    /** How far it comes down. */
    return?: Quantity;
    /** The angle that a rise or a return takes. */
    over?: Quantity;
    /** Of a rise or a return. `3-4-5` is the polynomial of those powers. */
    law?: 'harmonic' | 'cycloidal' | '3-4-5';
    /** The angle for which it stays where it is. */
    dwell?: Quantity;
  }>;
  /** The follower is flat if this is left out, and a knife edge if it is 0. */
  roller_radius?: Quantity;
  /** The x of the roller's centre. A positive one lowers the pressure angle of the rises. */
  offset?: Quantity;
  /** How far the arcs may stray from the exact curve. By default, 4 millionths of each rise or return. */
  tolerance?: Quantity;
}

interface Geneva {
  /** The wheel moves on by one for each turn of the driver. */
  slots: Quantity;
  /** Between the two axes. */
  centre_distance: Quantity;
  /** By default, a tenth of the crank's radius. */
  pin_radius?: Quantity;
  /** On each side of the pin, and round the locking disc. By default, a hundredth of the pin's radius. */
  clearance?: Quantity;
}

interface Link {
  /** Along the joint's axis. */
  d?: Quantity;
  /** From that axis to the next. In the modified convention, from the axis before to this one. */
  a?: Quantity;
  /** The twist between the same two axes. */
  alpha?: Quantity;
  /** Added to the joint's angle. */
  offset?: Quantity;
  /** Without its parts. */
  mass?: Quantity;
  /** Of its mass, in its own frame. */
  centre?: [Quantity, Quantity, Quantity];
  /** Three moments, or a tensor's three rows: about its centre, in its own frame. */
  inertia?: [Quantity | [Quantity, Quantity, Quantity], Quantity | [Quantity, Quantity, Quantity], Quantity | [Quantity, Quantity, Quantity]];
  /** Its drive's inertia times the gear ratio squared. */
  armature?: Quantity;
  /** Viscous, on the joint's speed. */
  damping?: Quantity;
}

interface Measured {
  /** By node, in place of the drawn solids' inertias. */
  inertias?: Record<string, Quantity>;
  /** New names for nodes. */
  nodes?: Record<string, string>;
}

interface Ratchet {
  /** How many the ratchet has. */
  teeth: Quantity;
  /** To their tips. */
  radius: Quantity;
  /** Of a tooth. It is at most 0.6 of the pitch at the tips and a third of the radius, and by default half of that. */
  depth?: Quantity;
}

type Shape = Array<[Quantity, Quantity] | {
  /** Any point of the arc between its ends. */
  through: [Quantity, Quantity];
  /** The point where the arc ends. */
  to: [Quantity, Quantity];
}> | {
  /** Its radius. */
  circle?: Quantity;
  /** A plate cam, for a follower above it. */
  cam?: Cam;
  /** The slotted wheel of a Geneva drive. */
  geneva_wheel?: Geneva;
  /** The pin and the locking disc for the wheel of the same numbers. */
  geneva_driver?: Geneva;
  /** A ratchet that turns anticlockwise. */
  ratchet?: Ratchet;
  /** The pawl for the ratchet of the same numbers. */
  pawl?: Ratchet;
  /** Where the shape's origin is, such as a circle's centre. */
  at?: [Quantity, Quantity];
  /** How far it is turned about that point, anticlockwise. */
  angle?: Quantity;
};

interface Spec {
  /** A title. */
  name?: string | null;
  /** A description. */
  about?: string | null;
  /** The engine's peak torque, which also sizes the clutch. */
  design_torque?: Quantity;
  /** From the input shaft to the output shaft. */
  centre_distance?: Quantity;
  /** The normal pressure angle of all pairs. */
  pressure_angle?: Quantity;
  /** The normal backlash of each pair, in which free gears rattle. */
  backlash?: Quantity;
  /** Of one mesh, either way. Reverse has two. */
  mesh_efficiency?: Quantity;
  /** Of the steel parts, for their inertias. */
  density?: Quantity;
  /** The bending stress at which a tooth breaks off. */
  sigma_f_allow?: Quantity;
  /** The flank pressure at which a tooth gives way. */
  sigma_h_allow?: Quantity;
  /** The flank pressure at which a gear pits after 5e7 turns. */
  sigma_h_lim?: Quantity;
  /** The shear stress at which a shaft twists off. */
  tau_allow?: Quantity;
  /** The oil's depth at the lowest point of the sump, under the crown wheel. */
  oil_level_z?: Quantity;
  /** The pairs, under `1` to `9` and `R`. */
  gears?: {
    /** A gearbox needs a first gear. */
    1?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    };
    /** A pair of gears; null removes it. */
    2?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
    /** A pair of gears; null removes it. */
    3?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
    /** A pair of gears; null removes it. */
    4?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
    /** A pair of gears; null removes it. */
    5?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
    /** A pair of gears; null removes it. */
    6?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
    /** A pair of gears; null removes it. */
    7?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
    /** A pair of gears; null removes it. */
    8?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
    /** A pair of gears; null removes it. */
    9?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
    /** A pair of gears; null removes it. */
    R?: {
      /** [driving, driven]; for reverse [driving, idler, driven]. */
      teeth?: [Quantity, Quantity, Quantity];
      /** The normal module. The helix angle follows from the centre distance. */
      module?: Quantity;
      /** The face width. */
      width?: Quantity;
      /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
      shift?: Quantity | null;
    } | null;
  };
  /** The pair from the output shaft to the differential. */
  final_drive?: {
    /** [pinion, crown wheel]. */
    teeth?: [Quantity, Quantity];
    /** The normal module. The helix angle follows from the centre distance. */
    module?: Quantity;
    /** The face width. */
    width?: Quantity;
    /** The driving gear's profile shift, in modules. Its mate takes the opposite. */
    shift?: Quantity | null;
    /** From the output shaft to the differential. */
    centre_distance?: Quantity;
  };
  /** Its bevel gears. */
  differential?: {
    /** [side gear, pinion], in a ratio from 1 to 2.5. */
    teeth?: [Quantity, Quantity];
  };
  /** The synchronisers and the shift. */
  sync?: {
    /** A whole shift from gear to gear, with the speeds already matched. */
    nominal_time_s?: Quantity;
    /** The cone's half angle α. */
    cone_angle?: Quantity;
    /** μ of a new, cool cone. */
    friction?: Quantity;
    /** The cone's mean radius r. */
    radius?: Quantity;
    /** The force F on the sleeve at an effort of 1. */
    force?: Quantity;
    /** Of a sleeve, from neutral to fully engaged. */
    travel?: Quantity;
    /** The dogs let go only under this torque, taken at the output shaft. */
    release_torque?: Quantity;
    /** The blocker lets the sleeve through under this slip. */
    pass_speed?: Quantity;
    /** From the cone's first touch to grinding. */
    grind_after?: Quantity;
    /** From the cone's first touch to refusal; also the wait for the load to come off. */
    refuse_after?: Quantity;
    /** Reverse goes in only under this road speed. */
    reverse_below?: Quantity;
    /** Of a cone and its ring. */
    heat_capacity?: Quantity;
    /** From a cone to the oil. */
    cooling?: Quantity;
    /** Above it a cone loses friction and wears faster. */
    fade_above?: Quantity;
    /** The work of friction that wears out a cool cone. */
    wear_energy?: Quantity;
  };
  /** The oil. */
  oil?: {
    /** Of the oil and of every part, at the start. */
    temperature?: Quantity;
    /** When it stands at `oil_level_z`. */
    volume?: Quantity;
    /** Of the oil. */
    density?: Quantity;
    /** Its viscosity at 40 °C, for the drag on the free gears. */
    nu40?: Quantity;
    /** C_d of a gear that dips, with the oil at 40 °C. */
    drag_coefficient?: Quantity;
  };
  /** How the housing cools the oil. */
  housing?: {
    /** The surface that the air cools. */
    area?: Quantity;
    /** From the oil to the housing. */
    oil_conductance?: Quantity;
    /** Of the air around it. */
    air_temperature?: Quantity;
  };
  /** The rolling bearings. */
  bearings?: {
    /** μ in M = μ·P·d/2 of a ball bearing, with the oil at 40 °C. */
    ball_friction?: Quantity;
    /** The same of a cylindrical roller bearing. */
    roller_friction?: Quantity;
    /** The same of a taper roller bearing. */
    taper_friction?: Quantity;
    /** Dynamic load ratings C under `input_front`, `input_rear`, `output_front`, `output_rear`, `carrier_front` and `carrier_rear`. One that is left out is estimated from the bearing's size. */
    ratings?: {
      input_front?: Quantity | null;
      input_rear?: Quantity | null;
      output_front?: Quantity | null;
      output_rear?: Quantity | null;
      carrier_front?: Quantity | null;
      carrier_rear?: Quantity | null;
    };
  };
  /** The clutch. */
  clutch?: {
    /** Its capacity over the design torque. */
    margin?: Quantity;
  };
  /** The engine. */
  engine?: {
    /** Of the flywheel and all that turns with it. */
    flywheel_inertia?: Quantity;
    /** The governor's speed. */
    idle?: Quantity;
    /** The limiter's speed. */
    limit?: Quantity;
    /** Engine braking at the limit, as a share of the design torque. */
    braking?: Quantity;
    /** Each fires once in two turns. */
    cylinders?: Quantity;
    /** The firing pulses at full throttle, as a share of the design torque. */
    ripple?: Quantity;
    /** Rows of a speed and the torque at full throttle, as a share of the design torque. */
    curve?: Array<[Quantity, Quantity]>;
  };
  /** The car. */
  vehicle?: {
    /** Of the whole car. */
    mass?: Quantity;
    /** The rolling radius. */
    tyre_radius?: Quantity;
    /** Of one driven wheel. */
    wheel_inertia?: Quantity;
    /** Rolling force over weight. */
    rolling_resistance?: Quantity;
    /** The drag coefficient times the frontal area. */
    drag_area?: Quantity;
    /** Of the air. */
    air_density?: Quantity;
    /** Of each wheel's brake, fully on. */
    brake_torque?: Quantity;
  };
}
