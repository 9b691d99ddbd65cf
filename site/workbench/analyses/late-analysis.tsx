import { useEffect, useState } from 'preact/hooks';
import type { PanelProps } from './panel-props';

const NAMES = ['Modes', 'Campbell', 'Bode'] as const;
type Name = (typeof NAMES)[number];

export const isAnalysis = (tab: string): tab is Name => NAMES.some((name) => name === tab);

let panels: typeof import('./panels') | undefined;

/** These panels are downloaded when the first of them is opened. */
export function LateAnalysis({ tab, ...props }: PanelProps & { tab: Name }) {
  const [hasFailed, setFailed] = useState<boolean>();
  useEffect(() => {
    import('./panels').then(
      (loaded) => {
        panels = loaded;
        setFailed(false);
      },
      () => setFailed(true),
    );
  }, []);
  const Panel = panels?.[tab];
  if (Panel) return <Panel {...props} />;
  return hasFailed ? (
    <p class="remark" role="alert">
      This part of the page did not load. Check the connection and reload; your work is kept.
    </p>
  ) : (
    <p class="nothing">Loading…</p>
  );
}
