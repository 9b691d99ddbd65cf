import type { ExportOptions } from '../viewer/tasks';

export interface FileKind {
  label: string;
  about: string;
  format: NonNullable<ExportOptions['format']>;
  mediaType: string;
  isAnimated?: boolean;
}

const GLB = { format: 'glb', mediaType: 'model/gltf-binary' } as const;

/** By what they are for. */
export const FILES: Record<string, FileKind[]> = {
  Print: [
    { label: '3MF', about: 'Each part by name, in millimetres', format: '3mf', mediaType: 'model/3mf' },
    { label: 'STL', about: 'One mesh, in millimetres', format: 'stl', mediaType: 'model/stl' },
  ],
  Cut: [
    { label: 'DXF', about: 'The flat parts on one sheet, in millimetres', format: 'dxf', mediaType: 'image/vnd.dxf' },
    { label: 'SVG', about: 'The flat parts on one sheet, in millimetres', format: 'svg', mediaType: 'image/svg+xml' },
  ],
  Render: [
    { label: 'GLB', about: 'The model as it starts, in metres', ...GLB },
    { label: 'Animated GLB', about: 'The model with its motion from the start, in metres', ...GLB, isAnimated: true },
  ],
  List: [{ label: 'Parts, CSV', about: 'Each part with its sizes', format: 'csv', mediaType: 'text/csv' }],
};

const LONGEST_STEM = 80;

/** Letters and digits of any script stay, and the rest become hyphens. */
export function fileNameOf(machine: string, part: string | undefined, { format, isAnimated }: FileKind): string {
  const words = `${machine} ${part ?? ''}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['machine'];
  const ending = isAnimated ? '-animated' : format === 'csv' ? '-parts' : '';
  return `${words.join('-').slice(0, LONGEST_STEM)}${ending}.${format}`;
}
