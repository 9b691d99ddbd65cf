/** A reader's edit of an example. It lasts as long as the tab, so a reload or a visit to another page does not lose it. */
export function keptEdit(original: string) {
  // The example's own text names it, so an edit never lands on another example after the manual has changed.
  const key = `wheelwork.example.${original}`;
  return {
    read(): string {
      try {
        return sessionStorage.getItem(key) ?? original;
      } catch {
        return original;
      }
    },
    write(text: string): void {
      try {
        sessionStorage.setItem(key, text);
      } catch {
        // A browser that stores nothing still runs the edit.
      }
    },
  };
}
