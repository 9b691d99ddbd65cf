export const TEXT_ATTRIBUTES = ['src', 'example', 'sliders', 'plot', 'view', 'speed'] as const;
export const FLAG_ATTRIBUTES = ['autoplay', 'lite'] as const;

/** The names in an attribute that lists some. Nothing if the attribute is left out. */
export const namesIn = (list: string | null): string[] | undefined =>
  list === null ? undefined : [...new Set(list.split(',').map((name) => name.trim()))].filter(Boolean);
