import { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks';
import { type KeyMap, pressAmong } from '../keys';
import { inPlainWords } from '../refusal';
import { runWhileVisible } from '../run-while-visible';
import type { View } from '../scene/view';
import { Stage } from '../stage';
import { useDetail } from '../use-detail';
import type { Idle, Look } from './machine-exhibit';
import { PartCard } from './part-card';
import type { Running } from './running';
import { type Builder, type Source, Viewer } from './viewer';
import './model-view.css';

interface Props {
  source: Source;
  modeller: Builder;
  /** Given where the page's address is not ours to read or write. */
  lite?: boolean;
  /** It keeps its camera and its picture's memory meanwhile, and does no work. */
  hidden: boolean;
  /** Tells whether there is no model to be seen, so that the page can show its drawing. */
  onFault(faulty: boolean): void;
}

const LOOKS: Record<keyof Look, { label: string; key: string; about: string }> = {
  exploded: { label: 'Exploded', key: 'e', about: 'Draws the parts apart' },
  lightsPath: { label: 'Power', key: 't', about: 'The more power passes through a part, the bluer it is' },
  showsPlate: { label: 'Front plate', key: 'f', about: 'Shows or hides the plate in front of the wheels' },
  showsHousing: { label: 'Housing', key: 'h', about: 'Shows or hides the gearbox’s case and its oil' },
  showsWhole: { label: 'Whole', key: 'w', about: 'Draws back to show all of it' },
};

function Notes({ notes }: { notes: string[] }) {
  return (
    <details class="model-notes">
      <summary>{notes.length === 1 ? 'A note on this model' : `${notes.length} notes on this model`}</summary>
      <ul>
        {notes.map((note) => (
          <li key={note}>{inPlainWords(note)}</li>
        ))}
      </ul>
    </details>
  );
}

/** Any machine in 3D, as it runs. It loads three.js and the core's second module when it is first shown. */
export function ModelView({ source, modeller, lite, hidden, onFault }: Props) {
  const viewer = useMemo(() => new Viewer(source, modeller), [source, modeller]);
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View<Running | Idle>>();
  const [cannotDraw, setCannotDraw] = useState(false);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  const detail = useDetail(lite);
  const { exhibit, standing, refusal, running } = viewer;
  viewer.lite = detail.lite;

  useLayoutEffect(() => viewer.on('change', () => redraw(0)), [viewer]);
  useEffect(() => {
    if (hidden || cannotDraw || !root.current) return;
    const abort = new AbortController();
    runWhileVisible({ frame: () => viewer.frame(), setWatched() {} }, root.current, abort.signal);
    return () => abort.abort();
  }, [viewer, hidden, cannotDraw]);
  const isFaulty = cannotDraw || refusal !== undefined;
  useEffect(() => onFault(isFaulty), [isFaulty]);

  const isDrawn = !cannotDraw && (standing === 'shown' || standing === 'rebuilding');
  const { offers } = exhibit;
  const looks = (Object.keys(LOOKS) as (keyof Look)[]).filter((look) => offers[look]);
  const toggle = (look: keyof Look) => exhibit.see({ [look]: !exhibit.look[look] });
  const keys: KeyMap = {
    ...view?.keys,
    ...Object.fromEntries(looks.map((look) => [LOOKS[look].key, { press: () => toggle(look) }])),
    ...(exhibit.part && { Escape: { press: () => exhibit.choose(undefined) } }),
  };
  const notes = (running && viewer.report?.notes) ?? [];

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the stage and the buttons within it
    <div
      class="model-view"
      ref={root}
      hidden={hidden}
      data-standing={cannotDraw ? 'undrawn' : standing}
      data-faulty={isFaulty}
      onKeyDown={(event) => isDrawn && pressAmong(keys, event)}
    >
      <Stage
        simulation={viewer}
        exhibit={exhibit}
        detail={detail}
        element={stage}
        view={view}
        onView={setView}
        onFailure={() => setCannotDraw(true)}
      />
      <PartCard viewer={viewer} />
      <div class="model-news" role="status">
        {!cannotDraw && (standing === 'building' || standing === 'rebuilding') && (
          <p class="badge">Building the model</p>
        )}
        {isDrawn && detail.by === 'device' && <p class="badge passing">Drawing was slow, so this is the lite model</p>}
        {standing === 'refused' && (
          <p class="model-refusal">
            There is no model, but the machine still runs. {inPlainWords(refusal ?? '')}{' '}
            {/did not load/.test(refusal ?? '') && (
              <button type="button" onClick={() => viewer.retry()}>
                Try again
              </button>
            )}
          </p>
        )}
      </div>
      {isDrawn && (
        <div class="model-foot">
          <fieldset class="model-looks" aria-label="How to see the model">
            {looks.map((look) => (
              <button
                type="button"
                key={look}
                title={`${LOOKS[look].about} (${LOOKS[look].key.toUpperCase()})`}
                aria-keyshortcuts={LOOKS[look].key}
                aria-pressed={exhibit.look[look]}
                onClick={() => toggle(look)}
              >
                {LOOKS[look].label}
              </button>
            ))}
            <button
              type="button"
              title="Fewer triangles and no shadows"
              aria-pressed={detail.lite}
              onClick={() => detail.choose(!detail.lite)}
            >
              Lite
            </button>
          </fieldset>
          {notes.length > 0 && <Notes notes={notes} />}
        </div>
      )}
    </div>
  );
}
