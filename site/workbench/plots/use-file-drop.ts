import { useState } from 'preact/hooks';

/** The attributes of an element that takes dropped files. Without `onFiles` it takes none. */
export function useFileDrop(onFiles: ((files: File[]) => void) | undefined) {
  const [isOver, setOver] = useState(false);
  if (!onFiles) return {};
  return {
    'data-drop': isOver ? 'over' : 'ready',
    onDragOver: ({ dataTransfer }: DragEvent) => setOver(!!dataTransfer?.types.includes('Files')),
    onDragLeave: () => setOver(false),
    onDrop(event: DragEvent) {
      setOver(false);
      const files = [...(event.dataTransfer?.files ?? [])];
      // A document is for the page to open, with the tables that come with it.
      if (files.length === 0 || files.some(({ name }) => /\.jsonc?$/i.test(name))) return;
      event.preventDefault();
      onFiles(files);
    },
  };
}
