export const ZOOM_STEP = 1.5;

export function ZoomButtons({ zoomed, onZoom }: { zoomed: boolean; onZoom(factor: number): void }) {
  // One that is truly disabled would drop the focus at the last press.
  const button = (name: string, icon: string, factor: number) => (
    <button
      type="button"
      aria-label={name}
      title={name}
      aria-disabled={factor < 1 && !zoomed}
      onClick={() => onZoom(factor)}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={icon} />
      </svg>
    </button>
  );
  return (
    <div class="zoom">
      {button('Show all', 'M3 6V3h3M10 3h3v3M13 10v3h-3M6 13H3v-3', 0)}
      {button('Zoom out', 'M3.5 8h9', 1 / ZOOM_STEP)}
      {button('Zoom in', 'M3.5 8h9M8 3.5v9', ZOOM_STEP)}
    </div>
  );
}
