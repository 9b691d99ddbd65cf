// Some browsers read the file well after the click.
const KEEP_MS = 60_000;

/** Hands a file to the browser's downloads. */
export function save(fileName: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

export const jsonFile = (value: unknown): Blob =>
  new Blob([`${JSON.stringify(value, null, 1)}\n`], { type: 'application/json' });
