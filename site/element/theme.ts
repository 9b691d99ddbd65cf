import css from './element.css?inline';
import type { Player } from './player';

const REM_PIXELS = 16;

/** The site's styles, cut loose from what a host page decides: its root, its font size and the system's theme. */
function sheetFor(isDark: boolean): CSSStyleSheet {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    css
      .replaceAll(':root', '.theme')
      .replace(/\(prefers-color-scheme: ?dark\)/g, isDark ? '(width >= 0)' : '(width < 0)')
      .replace(/([\d.]+)rem\b/g, (_, size) => `${size * REM_PIXELS}px`),
  );
  return sheet;
}

const SHEETS = { light: sheetFor(false), dark: sheetFor(true) };

// A canvas turns a colour of any notation into bytes.
const swatch = document.createElement('canvas').getContext('2d', { willReadFrequently: true });

/** Nothing for a colour that is mostly transparent. */
function isLight(colour: string): boolean | undefined {
  if (!swatch) return undefined;
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = colour;
  swatch.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = swatch.getImageData(0, 0, 1, 1).data;
  return alpha < 128 ? undefined : 0.3 * red + 0.59 * green + 0.11 * blue > 140;
}

/**
 * Keeps the element dark on a dark page and light on a light one, whatever the system's theme is. It goes by the
 * background that the page gives it, or else by the colour of the text around it.
 */
export function followTheme(root: ShadowRoot, player: Player, ending: AbortSignal): void {
  const probe = Object.assign(document.createElement('div'), { className: 'probe' });
  root.append(probe);
  root.adoptedStyleSheets = [SHEETS.light];
  let seen = '';
  const look = () => {
    const { color, backgroundColor, outlineColor } = getComputedStyle(probe);
    if (seen === color + backgroundColor + outlineColor) return;
    seen = color + backgroundColor + outlineColor;
    const isDark = !(isLight(backgroundColor) ?? !isLight(color));
    root.adoptedStyleSheets = [isDark ? SHEETS.dark : SHEETS.light];
    // The plots read their colours when they are drawn.
    player.look({});
  };
  look();
  ending.addEventListener('abort', player.looks.subscribe(look));
}
