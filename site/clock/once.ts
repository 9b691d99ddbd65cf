/** A click's handler that takes a double click as one. */
export const once =
  (act: (click: MouseEvent) => void) =>
  (click: MouseEvent): void => {
    if (click.detail <= 1) act(click);
  };
