import type { Plugin } from 'vite';

const ID = 'virtual:programs';
const sources: string[] = [];

/** Takes a program of the manual into the build and gives its number, unless it needs more than the package. */
export function addProgram(code: string): number | undefined {
  const imports = [...code.matchAll(/^import [^;]*'(.*)';/gm)].map(([, from]) => from);
  if (imports.join() !== 'wheelwork' || /\bprocess\./.test(code)) return undefined;
  return sources.push(code) - 1;
}

/** Makes each program a module, since a content security policy lets a page run no text. `virtual:programs` lists their loaders. */
export const programs: Plugin = {
  name: 'programs',
  resolveId: { filter: { id: /^virtual:programs/ }, handler: (id) => `\0${id}` },
  load: {
    filter: { id: /virtual:programs/ },
    handler(id) {
      const number = id.split('/manual-program-')[1];
      if (number) return sources[Number(number)];
      return `export default [${sources.map((_, index) => `() => import('${ID}/manual-program-${index}')`)}];`;
    },
  },
};
