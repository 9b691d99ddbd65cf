import { type ComponentChildren, createPortal } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Exhibit } from './exhibit';
import type { KeyMap } from './keys';
import type { Recording } from './link';
import { type Readout, Readouts } from './readouts';
import { type Adopt, recordingOf } from './replay';
import { ReplayBar } from './replay-bar';
import type { View } from './scene/view';
import { Share } from './share';
import type { Simulation } from './simulation';
import { Stage } from './stage';
import { Switch } from './switch';
import { Transport, transportKeys } from './transport';
import { useDetail } from './use-detail';
import { useStage } from './use-stage';

interface Props {
  simulation: Simulation;
  exhibit: Exhibit;
  /** For the machine in a link. */
  adopt: Adopt;
  /** What a link is to hold beside the run. */
  alsoShared?(): Pick<Recording, 'view' | 'remark'>;
  /** A link's run has reached its end, to which its `view` belongs. */
  onLinksEnd?(view: unknown): void;
  /** On a page of its own the keys always act. Among other things they act only while it has the focus. */
  fillsPage: boolean;
  keys: KeyMap;
  /** Comes just before any control or key acts. */
  onTouch?(): void;
  readouts: Readout[];
  /** A picture to show until the model is drawn. */
  poster?: string;
  /** A few words in the corner of the stage. */
  badge?: ComponentChildren;
  /** Lies over the stage. */
  overlay?: ComponentChildren;
  controls: ComponentChildren;
  /** Controls that change only the picture, and so go when there is none. */
  pictureControls?: ComponentChildren;
  /** Plots and the energy bar. */
  children?: ComponentChildren;
}

/** The frame that every machine is shown in. */
export function Instrument(props: Props) {
  const { simulation, exhibit, fillsPage, keys, readouts, controls, pictureControls, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View>();
  const detail = useDetail();

  const allKeys = () => ({ ...transportKeys(simulation), ...view?.keys, ...keys });
  useStage({ simulation, root, stage, fillsPage, keys: allKeys, onTouch: props.onTouch });

  const recording = () => ({ ...recordingOf(simulation.machine), ...props.alsoShared?.() });
  const shown = () => ({ view: 'model', speed: simulation.speed * simulation.pace });
  const masthead = document.querySelector('.masthead');
  return (
    <>
      {masthead && createPortal(<Share {...{ recording, shown }} />, masthead)}
      <ReplayBar
        simulation={simulation}
        adopt={props.adopt}
        onEnd={props.onLinksEnd}
        onTakeOver={() => stage.current?.focus()}
      />
      <div class="instrument" ref={root}>
        <div class="display">
          <Readouts readouts={readouts} />
          <Stage
            simulation={simulation}
            exhibit={exhibit}
            detail={detail}
            element={stage}
            view={view}
            onView={setView}
            poster={props.poster}
          />
          {props.overlay}
          <div class="badges">
            <p role="status">
              {detail.by === 'device' && <span class="badge passing">Drawing was slow, so this is the lite model</span>}
            </p>
            {props.badge && <p class="badge prompt">{props.badge}</p>}
            {simulation.paused && <p class="badge">Paused</p>}
            {!fillsPage && !props.badge && <p class="badge focus-hint">Click the machine to use the keys</p>}
          </div>
          <p class="notice" role="status" data-tone={simulation.notice.tone}>
            <span>
              {simulation.notice.text} <span class="for-keyboards">{simulation.notice.keys}</span>
            </span>
          </p>
        </div>
        <Transport simulation={simulation} />
        <section class="controls" aria-label="Controls">
          {controls}
          {view && (
            <>
              <hr class="before-picture" />
              {pictureControls}
              <Switch
                label="Lite model"
                hint={detail.by === 'device' && <small>for a slow device</small>}
                on={detail.lite}
                onChange={detail.choose}
              />
            </>
          )}
        </section>
        {children && <div class="charts">{children}</div>}
      </div>
    </>
  );
}
