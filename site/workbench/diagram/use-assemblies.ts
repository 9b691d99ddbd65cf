import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { canOpen, withBoxes } from './assemblies';
import { ownersOf, type Part } from './parts';

/** The parts that are seen. An assembly starts closed, and opens by hand or when one of its elements is selected. */
export function useAssemblies(all: Part[], selected: string | undefined) {
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const named = (wanted: string | undefined) => all.find(({ name }) => name === wanted);

  useLayoutEffect(() => {
    const part = named(selected);
    const closed = (part ? ownersOf(part) : []).map(({ name }) => name).filter((name) => !open.has(name));
    if (closed.length > 0) setOpen(new Set([...open, ...closed]));
  }, [selected]);

  return {
    parts: useMemo(() => withBoxes(all, open), [all, open]),
    /** Tells whether the name is that of an assembly, which it has then opened or closed. */
    toggle(name: string | undefined): boolean {
      const part = named(name);
      if (!part || !canOpen(part)) return false;
      const next = new Set(open);
      if (!next.delete(part.name)) next.add(part.name);
      setOpen(next);
      return true;
    },
  };
}
