import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const FOLDERS = ['core/machines', 'site/workbench/gallery', 'site/linkages/examples'];

/** The files of the built-in machines and of the pages' examples. */
export function exampleFiles(): string[] {
  return FOLDERS.flatMap((folder) => {
    const path = fileURLToPath(new URL(`../../${folder}/`, import.meta.url));
    const names = readdirSync(path).filter((name) => name.endsWith('.json') && !name.endsWith('-spec.json'));
    return names.map((name) => path + name);
  });
}
