import type { ShownField, ShownFields } from '../shell/refusal';
import { type Stage, titleOf, type Works } from './works';

export const ANGLE_FIELDS = {
  lift: { label: 'Lift', unit: '°' },
  lock: { label: 'Lock', unit: '°' },
  drop: { label: 'Drop', unit: '°' },
} satisfies Record<string, ShownField>;

export const ESCAPE_TEETH = 'Escape wheel’s teeth';

const stemOf = (axle: string) => titleOf(axle).replace(/ wheel$/, '');

export const wheelOf = ({ driver }: Stage): string => `${stemOf(driver)} wheel`;

/** Of a stage's two counts, in the order of its `teeth`. */
export const countLabels = (stage: Stage): [string, string] => [
  `${wheelOf(stage)}’s teeth`,
  `${stemOf(stage.driven)} pinion’s leaves`,
];

/** How the page shows each typed number, by its place in the document. */
export function fieldsOf({ escapement, stages }: Works): ShownFields {
  const pallets = {
    ...ANGLE_FIELDS,
    friction: { label: 'Friction on the pallets' },
    teeth: { label: ESCAPE_TEETH },
    // The page makes the span from this count.
    span: { label: ESCAPE_TEETH },
  };
  return Object.fromEntries([
    ...Object.entries(pallets).map(([setting, field]) => [`elements.${escapement}.${setting}`, field]),
    ...stages.flatMap((stage) => [
      [`elements.${stage.element}`, { label: wheelOf(stage) }],
      ...countLabels(stage).map((label, role) => [`elements.${stage.element}.teeth.${role ^ stage.side}`, { label }]),
    ]),
  ]);
}
