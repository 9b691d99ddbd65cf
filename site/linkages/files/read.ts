import { type Cutout, cutoutOf } from './pieces';

const MOST_MEGABYTES = 10;

/** Each reader comes with its library, when a file first needs it. */
const READERS = {
  svg: async () => (await import('./svg')).readSvg,
  dxf: async () => (await import('./dxf')).readDxf,
};

/** Throws a sentence about "it", the file. */
export async function readFile(file: File): Promise<Cutout> {
  const kind = /\.(svg|dxf)$/i.exec(file.name)?.[1]?.toLowerCase() as keyof typeof READERS | undefined;
  if (!kind) throw new Error('The board reads SVG and DXF files. Save the drawing as one of those.');
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is over ${MOST_MEGABYTES} MB. Save the outline alone.`);
  const [read, text] = await Promise.all([READERS[kind](), file.text()]);
  if (text.trim() === '') throw new Error('It is empty.');
  if (text.includes('\0') && !text.startsWith('AutoCAD')) throw new Error('It is not text in UTF-8. Save it as that.');
  return cutoutOf(read(text));
}
