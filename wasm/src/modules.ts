// Joins the core's two WebAssembly modules, whichever comes first. They share one memory and one table of functions.

/** A call needed the second module before it was loaded. Nothing has changed. */
export class SecondModuleMissing extends Error {
  override name = 'SecondModuleMissing';
  override message = 'This page has not loaded the part of the core that this needs. The workbench runs any machine.';
}

let first: WebAssembly.Instance | undefined;
let second: WebAssembly.Module | undefined;

// The second module writes its functions into the table, over their placeholders.
function join(): void {
  if (first && second) new WebAssembly.Instance(second, { primary: first.exports });
}

export function instantiateFirst(bytes: BufferSource, imports: WebAssembly.Imports): WebAssembly.Instance {
  // The exception comes from C++, so that the core unwinds its stack as it does for any refusal.
  const missing = () => (instance.exports.throwSecondModuleMissing as () => never)();
  const placeholder = new Proxy({}, { get: () => missing });
  const instance = new WebAssembly.Instance(new WebAssembly.Module(bytes), { ...imports, placeholder });
  first = instance;
  join();
  return instance;
}

export function addSecond(bytes: BufferSource): void {
  second = new WebAssembly.Module(bytes);
  join();
}
