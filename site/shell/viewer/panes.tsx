import { useMemo, useRef, useState } from 'preact/hooks';
import { ModelView } from './model-view';
import { Modeller } from './modeller';
import type { Source } from './viewer';
import './panes.css';

const SHOWN = ['drawing', 'both', 'model'] as const;
export type Shown = (typeof SHOWN)[number];

function remembered(key: string): Shown | undefined {
  try {
    return SHOWN.find((shown) => shown === localStorage.getItem(key));
  } catch {
    return undefined;
  }
}

function remember(key: string, shown: Shown): void {
  try {
    localStorage.setItem(key, shown);
  } catch {
    // Where nothing can be stored, the choice lasts until a reload.
  }
}

interface Options {
  /** The page's folder, under which the choice is remembered. */
  page: string;
  /** What the page calls its drawing. */
  drawing: string;
  source: Source;
  /** What is shown until the reader chooses. */
  usual?: Shown;
  onChoose?(shown: Shown): void;
}

/** The choice between a page's drawing, the model and both, with its buttons and the model's pane. */
export function usePanes({ page, drawing, source, usual = 'drawing', onChoose }: Options) {
  const key = `wheelwork.view.${page}`;
  const [chosen, setChosen] = useState(() => remembered(key));
  const [isFaulty, setFaulty] = useState(false);
  const modeller = useMemo(() => new Modeller(), []);
  const shown = chosen ?? usual;
  const wasOpened = useRef(false);
  wasOpened.current ||= shown !== 'drawing';

  const labels = { drawing, both: 'Both', model: 'Model' };
  const choose = (choice: Shown) => {
    remember(key, choice);
    onChoose?.(choice);
    setChosen(choice);
  };
  return {
    shown,
    choose,
    /** Where there is no model to be seen, the drawing stands with the reason. */
    layout: isFaulty && shown === 'model' ? ('fault' as const) : shown,
    buttons: (
      <fieldset class="segments panes" aria-label="View">
        {SHOWN.map((choice) => (
          <button type="button" key={choice} aria-pressed={choice === shown} onClick={() => choose(choice)}>
            {labels[choice]}
          </button>
        ))}
      </fieldset>
    ),
    model: wasOpened.current && (
      <ModelView {...{ source, modeller }} hidden={shown === 'drawing'} onFault={setFaulty} />
    ),
  };
}
