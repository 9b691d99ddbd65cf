import { useRef } from 'preact/hooks';
import { addFiles } from '../input/files';
import type { Gestures } from '../input/gestures';
import { isShapeTool, SHAPE_TOOLS, type Tool } from '../tools';
import { ToolButton } from './toolbar';

const FILE = { label: 'File', icon: 'M6 3h8l4 4v14H6zM14 3v4h4M12 17.5V11M9.3 13.5L12 11l2.7 2.5' };

/** The kinds of shape. It shows while one of them is the tool. */
export function ShapeBar({ gestures }: { gestures: Gestures }) {
  const { board } = gestures;
  const chooser = useRef<HTMLInputElement>(null);
  const take = (input: HTMLInputElement) => {
    const files = [...(input.files ?? [])];
    // The same file may be chosen again, after it has been mended.
    input.value = '';
    void addFiles(gestures, files);
  };
  return (
    <fieldset class="toolbar shape-bar" aria-label="Shapes" hidden={!isShapeTool(board.tool)}>
      {Object.entries(SHAPE_TOOLS).map(([tool, look]) => (
        <ToolButton key={tool} {...look} pressed={tool === board.tool} onClick={() => board.setTool(tool as Tool)} />
      ))}
      <ToolButton {...FILE} onClick={() => chooser.current?.click()} />
      <input
        ref={chooser}
        type="file"
        accept=".svg,.dxf"
        aria-label="SVG or DXF file"
        multiple
        hidden
        onChange={({ currentTarget }) => take(currentTarget)}
      />
    </fieldset>
  );
}
