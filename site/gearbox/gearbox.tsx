import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { MachineState } from 'wheelwork';
import { Instrument } from '../shell/instrument';
import type { KeyMap } from '../shell/keys';
import { Simulation } from '../shell/simulation';
import { useMachineState } from '../shell/use-machine-state';
import { carFacts, gearboxOf, numberOf } from './car';
import { CHARTS } from './charts';
import { Controls } from './controls';
import { gearboxDocument } from './design';
import { Driver } from './driver';
import { drivingKeys } from './driving-keys';
import { PartCard } from './part-card';
import { Picture } from './picture';
import { PictureControls, pictureKeys, Views } from './picture-controls';
import { readouts } from './readouts';
import { describe, WELCOME } from './sentences';
import { Workshop } from './workshop';

export interface Bench {
  simulation: Simulation;
  workshop: Workshop;
  picture: Picture;
}

/** Drives the car until the reader takes over. */
export interface Autopilot {
  readonly playing: boolean;
  stop(): void;
}

/** Other controls, which take turns with the driver's beside the stage. */
export interface Panel {
  label: string;
  keys: KeyMap;
  render(state: MachineState): ComponentChildren;
}

interface Props {
  fillsPage: boolean;
  /** A picture to show until the model is drawn. */
  poster?: string;
  autopilot?(bench: Bench): Autopilot;
  panel?(bench: Bench): Panel;
  /** Given by the page that wants them, so that the others do not load the plotting library. */
  charts?(bench: Bench & { state: MachineState }): ComponentChildren;
}

function createSimulation(): Simulation {
  return new Simulation({
    source: gearboxDocument(),
    welcome: WELCOME,
    describe: (event, machine) =>
      describe(event, {
        facts: carFacts(machine.report()),
        coldFactor: gearboxOf(machine.state()).life.oil.coldFactor,
        clutchEngagement: numberOf(machine.state(), 'clutch', 'engagement'),
      }),
    recorded: CHARTS.flatMap(({ traces }) => traces.map(({ path }) => path)),
    singleStep: 1 / 240,
  });
}

function setUp(): Bench {
  const simulation = createSimulation();
  const workshop = new Workshop(simulation);
  return { simulation, workshop, picture: new Picture(simulation, workshop) };
}

/** The gearbox to drive. */
export function Gearbox({ fillsPage, poster, autopilot, panel, charts }: Props) {
  const bench = useMemo(setUp, []);
  const { simulation, workshop, picture } = bench;
  const pilot = useMemo(() => autopilot?.(bench), []);
  const second = useMemo(() => panel?.(bench), []);
  const [shown, show] = useState<Panel>();
  // A reset starts a new run, and a new driver starts with every control at rest.
  const driver = useMemo(() => new Driver(simulation), [simulation.stateAtStart]);
  const state = useMachineState(simulation);
  if (simulation.tape) driver.follow(simulation.tape.standing, state);
  return (
    <Instrument
      simulation={simulation}
      exhibit={picture}
      poster={poster}
      fillsPage={fillsPage}
      keys={{ ...drivingKeys(driver), ...pictureKeys(picture), ...second?.keys }}
      adopt={(document) => workshop.adopt(document)}
      onTouch={() => pilot?.playing && pilot.stop()}
      readouts={readouts(state, driver.facts)}
      badge={
        pilot?.playing ? (
          <>
            A recorded run<span class="if-roomy">. Touch a control to drive</span>
          </>
        ) : undefined
      }
      overlay={<PartCard picture={picture} state={state} facts={driver.facts} />}
      controls={
        <>
          {second && (
            <fieldset class="segments panel-tabs" aria-label="Panel">
              {[undefined, second].map((each) => (
                <button type="button" key={each?.label} aria-pressed={each === shown} onClick={() => show(each)}>
                  {each?.label ?? 'Drive'}
                </button>
              ))}
            </fieldset>
          )}
          {shown ? shown.render(state) : <Controls driver={driver} state={state} />}
        </>
      }
      pictureControls={shown ? <Views picture={picture} /> : <PictureControls picture={picture} />}
    >
      {charts?.({ ...bench, state })}
    </Instrument>
  );
}
