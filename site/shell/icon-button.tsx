const PATHS = {
  Play: 'M5 3l8 5-8 5z',
  Pause: 'M5 3v10M11 3v10',
  Step: 'M3 3l7 5-7 5zM13 3v10',
  Reset: 'M3.2 9.5A5 5 0 1 0 4 5M3.5 2v3.5H7',
  Share: 'M8 10V2M5 4.8L8 2l3 2.8M3 8.5V14h10V8.5',
  Undo: 'M5.5 3L2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  Redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  Close: 'M3.5 3.5l9 9M12.5 3.5l-9 9',
};

interface Props {
  name: keyof typeof PATHS;
  disabled?: boolean;
  onClick(event: MouseEvent): void;
}

/** Where there is little room it shows only its icon. */
export function IconButton({ name, disabled, onClick }: Props) {
  return (
    <button type="button" class="icon-button" disabled={disabled} onClick={onClick}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[name]} />
      </svg>
      <span>{name}</span>
    </button>
  );
}
