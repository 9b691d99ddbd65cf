import { codeFolding, foldEffect, foldKeymap } from '@codemirror/language';
import { type EditorView, keymap } from '@codemirror/view';
import type { Node } from 'jsonc-parser';
import { LONG_LIST } from '../document/layout';
import { endOf, type Outline } from '../document/outline';
import { counted } from '../units';

/** Lists of numbers or of rows. A script is long too, but is there to be read. */
function longListsIn(node: Node): Node[] {
  const { type, children = [] } = node;
  const isData = type === 'array' && children.length > LONG_LIST && children[0]?.type !== 'object';
  return isData ? [node] : children.flatMap(longListsIn);
}

/** Puts away all but the first line of each long table, which would bury the rest of the text. */
export function foldLongLists(view: EditorView, outline: Outline | undefined): void {
  const { doc } = view.state;
  const ranges = (outline ? longListsIn(outline.root) : []).map((list) => {
    const [first = list, , third = list] = list.children ?? [];
    return { from: Math.min(doc.lineAt(first.offset).to, endOf(third) + 1), to: endOf(list) - 1 };
  });
  if (ranges.length > 0) view.dispatch({ effects: ranges.map((range) => foldEffect.of(range)) });
}

export const foldedTables = [
  codeFolding({
    preparePlaceholder: ({ doc }, { from, to }) => doc.lineAt(to).number - doc.lineAt(from).number,
    placeholderDOM(_, onclick, lines: number) {
      const textContent = lines > 1 ? `show ${counted(lines, 'more line')}` : 'show the rest';
      return Object.assign(document.createElement('button'), { className: 'cm-foldPlaceholder', textContent, onclick });
    },
  }),
  keymap.of(foldKeymap),
];
