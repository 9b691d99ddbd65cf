const PATHS = {
  Play: 'M5 3l8 5-8 5z',
  Pause: 'M5 3v10M11 3v10',
  Step: 'M3 3l7 5-7 5zM13 3v10',
  Reset: 'M3.2 9.5A5 5 0 1 0 4 5M3.5 2v3.5H7',
  Share: 'M8 10V2M5 4.8L8 2l3 2.8M3 8.5V14h10V8.5',
  Close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
};

/** Where there is little room it shows only its icon. */
export function IconButton({ name, onClick }: { name: keyof typeof PATHS; onClick(event: MouseEvent): void }) {
  return (
    <button type="button" class="icon-button" onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
      <span>{name}</span>
    </button>
  );
}
