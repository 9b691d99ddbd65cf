import type { Board } from '../board';
import { TOOLS, type Tool } from '../tools';

export function Toolbar({ board }: { board: Board }) {
  return (
    <fieldset class="toolbar" aria-label="Tools">
      {Object.entries(TOOLS).map(([tool, { label, icon }], place) => (
        <button
          type="button"
          key={tool}
          aria-pressed={tool === board.tool}
          aria-keyshortcuts={String(place + 1)}
          onClick={() => board.setTool(tool as Tool)}
        >
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path d={icon} />
          </svg>
          {label}
          <span class="for-keyboards" aria-hidden="true">
            {place + 1}
          </span>
        </button>
      ))}
    </fieldset>
  );
}
