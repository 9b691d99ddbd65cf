import type { Board } from '../board';
import { isShapeTool, LINKAGE_TOOLS, type Tool } from '../tools';

interface Props {
  label: string;
  icon: string;
  pressed?: boolean;
  shortcut?: string;
  onClick(): void;
}

const SHAPE = { label: 'Shape', icon: 'M3 20.5h18M4.5 20.5v-7h7v7M13.5 9.5a4.2 4.2 0 1 0 8.4 0 4.2 4.2 0 1 0-8.4 0' };

export function ToolButton({ label, icon, pressed, shortcut, onClick }: Props) {
  return (
    <button type="button" aria-pressed={pressed} aria-keyshortcuts={shortcut} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={icon} />
      </svg>
      {label}
      {shortcut && (
        <span class="for-keyboards" aria-hidden="true">
          {shortcut}
        </span>
      )}
    </button>
  );
}

export function Toolbar({ board }: { board: Board }) {
  const isShaping = isShapeTool(board.tool);
  return (
    <fieldset class="toolbar" aria-label="Tools">
      {Object.entries(LINKAGE_TOOLS).map(([tool, look], place) => (
        <ToolButton
          key={tool}
          {...look}
          pressed={tool === board.tool}
          shortcut={String(place + 1)}
          onClick={() => board.setTool(tool as Tool)}
        />
      ))}
      <ToolButton {...SHAPE} pressed={isShaping} shortcut="0" onClick={() => isShaping || board.setTool('disc')} />
    </fieldset>
  );
}
