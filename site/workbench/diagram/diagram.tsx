import { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { MachineDocument, MachineState, Report } from 'wheelwork';
import { plus, times, type Vector } from '../../shell/plane';
import { moveTo } from './drawing';
import { FlowKey } from './flow';
import { clamp, type Swung, SwungInstant } from './instant';
import type { Label } from './layout/block';
import { fitted } from './layout/fitting';
import { type Sheet, sheetOf } from './layout/sheet';
import { wiresOf } from './layout/wiring';
import { Selection } from './marks';
import { Paints } from './paints';
import { excerpt, type Part, partsOf } from './parts';
import { wheelUnder } from './rack-forms';
import { SheetView } from './sheet-view';
import { SignalKey, Wires } from './signals';
import { useAssemblies } from './use-assemblies';
import { useInstant } from './use-instant';
import { MARGIN, roomIn, usePanZoom } from './use-pan-zoom';
import { ZOOM_STEP, ZoomButtons } from './zoom-buttons';
import './diagram.css';
import './figures/figures.css';
import './signals.css';

export interface DiagramProps {
  document: MachineDocument;
  state: MachineState | undefined;
  /** By port, at the time of `state`. */
  powers: Float64Array;
  report: Report | undefined;
  /** It is drawn in place of `state`. */
  swing?: Swung;
  /** With more bodies and joints than this, their window has no key, and takes its room. */
  mostKeyed?: number;
  selected: string | undefined;
  /** It may give an element that a transaxle creates, or none. */
  onSelect(name: string | undefined): void;
}

const MOST_PARTS = 120;
const PAN_STEP = 60;
const ARROWS = new Map<string, Vector>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

// With no key and no shafts, there is nothing to go through.
const AS_PICTURE = { role: 'img', 'aria-label': 'Drawing of the machine. Plus and minus zoom.' } as const;

function useViewport() {
  const frame = useRef<HTMLDivElement>(null);
  const [[width, height], setViewport] = useState<Vector>([0, 0]);
  useLayoutEffect(() => {
    const element = frame.current as HTMLDivElement;
    // The height follows from the width. To change it within the observer would raise an error on the window.
    const measure = () => setViewport([element.clientWidth, element.clientHeight]);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { frame, viewport: useMemo((): Vector => [width, height], [width, height]) };
}

/** The parts to draw. Of a large machine, they change only when the selection leaves them. */
function useExcerpt(parts: Part[], selected: string | undefined): Part[] {
  const last = useRef<{ parts?: Part[]; shown: Part[] }>({ shown: [] });
  return useMemo(() => {
    const named = ({ name }: Part) => name === selected;
    if (last.current.parts !== parts || (!last.current.shown.some(named) && parts.some(named))) {
      last.current = { parts, shown: excerpt(parts, MOST_PARTS, selected) };
    }
    return last.current.shown;
  }, [parts, selected]);
}

/** Where the keyboard stops: once at each part. */
function stopsOf({ scenes, plans }: Sheet) {
  const stops = new Map<Part, { label: Label; at: Vector }>();
  for (const { labels, at } of [...scenes, ...plans]) {
    for (const label of labels)
      if (!stops.has(label.part)) stops.set(label.part, { label, at: plus(at, label.box.at) });
  }
  return [...stops.values()];
}

/** A live figure of a machine, which fills its parent. */
export function Diagram({ document, state, powers, report, swing, mostKeyed, selected, onSelect }: DiagramProps) {
  const { frame, viewport } = useViewport();
  const all = useMemo(() => (report ? partsOf(document, report) : []), [document, report]);
  const hasVehicle = useMemo(() => all.some((part) => part.kind === 'mass' && wheelUnder(part)), [all]);
  const { parts, toggle } = useAssemblies(all, selected);
  const shown = useExcerpt(parts, selected);
  const [width] = roomIn(viewport);
  const isMeasured = viewport[0] > 0;
  // A phone's keyboard changes the screen's height, and must not change the diagram.
  const { contents, height } = useMemo(
    () => fitted(isMeasured ? shown : [], width, window.document.documentElement.clientHeight, mostKeyed),
    [shown, width, isMeasured],
  );
  const sheet = useMemo(() => sheetOf(contents, roomIn(viewport)), [contents, viewport]);
  const { wires, crowded, sensing } = useMemo(() => wiresOf(sheet, selected), [sheet, selected]);
  const running = useInstant(state, powers);
  const now = swing ? new SwungInstant(swing) : running;
  const view = usePanZoom(sheet.size, viewport);

  const stops = useMemo(() => stopsOf(sheet), [sheet]);
  const [cursorName, setCursorName] = useState<string>();
  const place = Math.max(
    0,
    stops.findIndex(({ label }) => label.part.name === cursorName),
  );
  const cursor = stops[place]?.label;
  const id = useId();
  const selection = useMemo(() => {
    const ids = new Map(stops.map(({ label }, index) => [label, `${id}-${index}`]));
    return { selected, cursor, lettering: sheet.lettering, hasVehicle, idOf: (label: Label) => ids.get(label) };
  }, [stops, id, selected, cursor, hasVehicle]);

  const goTo = (index: number) => {
    const stop = stops[index];
    if (!stop) return;
    setCursorName(stop.label.part.name);
    view.reveal(stop.at);
  };
  // What is selected may come into sight only once its assembly has opened.
  const selectedStop = stops.findIndex(({ label }) => label.part.name === selected);
  useEffect(() => goTo(selectedStop), [selected, selectedStop < 0]);

  const hasToggled = useRef(false);
  const choose = (name: string | undefined) => {
    hasToggled.current = toggle(name);
    if (name !== undefined) setCursorName(name);
    onSelect(name);
  };

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = ARROWS.get(event.key);
    if (arrow && event.shiftKey) view.change(1, undefined, times(arrow, -PAN_STEP));
    else if (arrow) goTo(clamp(place + arrow[0] + arrow[1], 0, stops.length - 1));
    else if (event.key === 'Home' || event.key === 'End') goTo(event.key === 'Home' ? 0 : stops.length - 1);
    else if (event.key === 'Enter' || event.key === ' ') choose(cursor?.part.name);
    else if (event.key === 'Escape') onSelect(undefined);
    else if (event.key === '+' || event.key === '=') view.change(ZOOM_STEP);
    else if (event.key === '-') view.change(1 / ZOOM_STEP);
    else if (event.key === '0') view.change(0);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = ({ target, detail }: MouseEvent) => {
    // The second click of two would land on whatever has taken an assembly's place.
    if (view.dragged() || (detail > 1 && hasToggled.current)) return;
    choose((target as Element).closest('[data-name]')?.getAttribute('data-name') ?? undefined);
  };

  const drawn = stops.length + sheet.scenes.length > 0;
  return (
    <div class="live-diagram">
      <div
        class="window"
        ref={frame}
        style={{ '--needed': drawn ? `${height + 2 * MARGIN}px` : 0, '--lettering': sheet.lettering }}
      >
        {drawn && (
          <div
            class={view.zoomed ? 'sheet zoomed' : 'sheet'}
            role="listbox"
            tabIndex={0}
            aria-label="Diagram of the machine. Arrow keys go through its elements, and Enter selects one, or opens or closes an assembly."
            {...(!cursor && AS_PICTURE)}
            aria-activedescendant={cursor && selection.idOf(cursor)}
            onKeyDown={onKeyDown}
            onClick={onClick}
            {...view.handlers}
          >
            <svg role="presentation">
              <Paints />
              <g transform={`${moveTo(view.shift)} scale(${view.scale})`}>
                <Selection.Provider value={selection}>
                  <SheetView key={swing?.shares} sheet={sheet} now={now} />
                  <Wires wires={wires} />
                </Selection.Provider>
              </g>
            </svg>
          </div>
        )}
        {report && parts.length === 0 && <p class="empty">Nothing to draw yet. Add a shaft, a body or an arm.</p>}
      </div>
      <div class="foot">
        {shown.length < parts.length ? (
          <p>
            Showing {shown.length} of {parts.length.toLocaleString('en')} elements. Select another to see its
            neighbours.
          </p>
        ) : (
          <div class="keys">
            {swing && <p>The largest swing counts as 1</p>}
            {!swing && contents.networks.some(({ ties }) => ties.length > 0) && <FlowKey />}
            {(wires.length > 0 || crowded || sensing) && <SignalKey hidden={crowded || sensing} />}
          </div>
        )}
        {drawn && <ZoomButtons zoomed={view.zoomed} onZoom={view.change} />}
      </div>
    </div>
  );
}
