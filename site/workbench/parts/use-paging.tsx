import { useState } from 'preact/hooks';

const PAGE = 50;

/** The start of a list that may be thousands long, and a button that shows more of it. */
export function usePaging<Item>(items: Item[]) {
  const [count, setCount] = useState(PAGE);
  const more = items.length > count && (
    <button type="button" class="plain more" onClick={() => setCount(count + PAGE)}>
      Show more of the {items.length.toLocaleString('en')}
    </button>
  );
  return { shown: items.slice(0, count), more };
}
