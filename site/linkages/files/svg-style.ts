// The few properties that decide whether a shape of an SVG file is seen, and whether it is filled.

export type Style = Record<string, string | undefined>;

const INHERITED = ['fill', 'stroke', 'visibility'];
const OWN = ['display', 'opacity', 'clip-path', 'mask'];

function declared(text: string): Style {
  const pairs = text.split(';').map((each) => each.split(':').map((part) => part.trim().toLowerCase()));
  return Object.fromEntries(pairs.filter((pair) => pair.length === 2));
}

/** The style of any element of this file. Of a style sheet it takes the rules for one class, id or tag. */
export function stylesIn(root: Element): (element: Element, parent: Style) => Style {
  const sheet = Array.from(root.getElementsByTagName('style'), ({ textContent }) => textContent).join('');
  const rules = new Map<string, Style>();
  for (const rule of sheet.replace(/\/\*.*?(\*\/|$)/gs, '').split('}')) {
    const [selectors = '', body = ''] = rule.split('{');
    for (const selector of selectors.split(',').map((each) => each.trim())) {
      rules.set(selector, { ...rules.get(selector), ...declared(body) });
    }
  }
  return (element, parent) => {
    const attribute = (name: string) => element.getAttribute(name)?.trim() || undefined;
    const classes = (attribute('class')?.split(/\s+/) ?? []).map((name) => `.${name}`);
    return Object.assign(
      Object.fromEntries(INHERITED.map((name) => [name, attribute(name)?.toLowerCase() ?? parent[name]])),
      Object.fromEntries(OWN.map((name) => [name, attribute(name)])),
      ...[element.localName, ...classes, `#${attribute('id')}`].map((selector) => rules.get(selector)),
      declared(attribute('style') ?? ''),
    );
  };
}
