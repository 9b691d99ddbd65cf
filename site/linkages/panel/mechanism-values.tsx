import { figuresOf, formOf } from '../model/generated';
import { CamValues } from './cam-values';
import { GeneratedNumber, type ShapeProps } from './generated-number';

/** The numbers of a generated shape. Its partner takes the same, and is set against it again. */
export function MechanismValues(shape: ShapeProps) {
  const { document } = shape.board.design;
  const form = formOf(document, shape.name);
  if (!form) return null;
  if (form === 'cam') return <CamValues {...shape} />;
  const figures = figuresOf(document, shape.name);
  const count = (label: string, setting: string) => (
    <GeneratedNumber {...shape} label={label} unit="" path={[setting]} />
  );
  const length = (label: string, setting: string, range?: '0 or more') => (
    <GeneratedNumber {...shape} label={label} unit="mm" path={[setting]} otherwise={figures?.[setting]} range={range} />
  );
  return form === 'ratchet' || form === 'pawl' ? (
    <>
      {count('Teeth', 'teeth')}
      {length('Radius', 'radius')}
      {length('Depth of a tooth', 'depth')}
      <p class="footnote">The ratchet and its pawls change together.</p>
    </>
  ) : (
    <>
      {count('Slots', 'slots')}
      {length('Centre distance', 'centre_distance')}
      {length('Pin’s radius', 'pin_radius')}
      {length('Clearance', 'clearance', '0 or more')}
      <p class="footnote">The wheel and its driver change together.</p>
    </>
  );
}
