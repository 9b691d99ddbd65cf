import type { Settings } from 'wheelwork';
import { capitalised } from '../../shell/format';
import { Switch } from '../../shell/switch';
import { withValue } from '../../workbench/document/values';
import { inMillimetres } from '../millimetres';
import { balanced, kindOf, lastReturnIn, withLobe, withoutLobe } from '../model/cam-motion';
import { constantOf } from '../model/elements';
import { inDegrees, undercutText } from '../model/faults';
import { figuresOf, numbersOf } from '../model/generated';
import { GeneratedNumber, renumbering, type ShapeProps } from './generated-number';

const LAWS = { harmonic: 'Harmonic', cycloidal: 'Cycloidal', '3-4-5': '3-4-5' };
// A new roller's radius, as a share of the base circle's.
const FIRST_ROLLER = 0.3;

function Segment({ index, ...shape }: ShapeProps & { index: number }) {
  const { board, name } = shape;
  const { document } = board.design;
  const motion = numbersOf(document, name).motion as Settings[];
  const segment = motion[index] as Settings;
  const kind = kindOf(segment);
  const alike = motion.filter((each) => kindOf(each) === kind);
  const title = capitalised(kind) + (alike.length > 1 ? ` ${alike.indexOf(segment) + 1}` : '');
  const at = (setting: string) => ['motion', index, setting];
  if (kind === 'dwell') return <GeneratedNumber {...shape} label={title} unit="°" path={at(kind)} range="0 or more" />;
  const mended = (numbers: Settings) => ({ ...numbers, motion: balanced(document, numbers.motion as Settings[]) });
  const setLaw = (law: string) =>
    board.set(renumbering(name, `${title}’s law`, (numbers) => withValue(numbers, at('law'), law) as Settings));
  return (
    <>
      {index !== lastReturnIn(motion) && (
        <GeneratedNumber {...shape} label={title} unit="mm" path={at(kind)} mended={mended} />
      )}
      <GeneratedNumber {...shape} label={`${title} over`} unit="°" path={at('over')} />
      <label class="value">
        {title}’s law
        <select
          value={String(segment.law ?? 'cycloidal')}
          onChange={({ currentTarget }) => setLaw(currentTarget.value)}
        >
          {Object.entries(LAWS).map(([law, text]) => (
            <option key={law} value={law}>
              {text}
            </option>
          ))}
        </select>
      </label>
    </>
  );
}

export function CamValues(shape: ShapeProps) {
  const { board, name } = shape;
  const { document } = board.design;
  const numbers = numbersOf(document, name);
  const figures = figuresOf(document, name);
  if (!figures) return null;
  const { pressure_angle = 0, least_radius = 0, undercut = [] } = figures;
  const motion = numbers.motion as Settings[];
  const hasRoller = numbers.roller_radius !== undefined;
  const setRoller = (on: boolean) => {
    const { roller_radius: _, offset: __, ...flat } = numbers;
    const radius = (1000 * FIRST_ROLLER * (constantOf(document, numbers.base_radius, 'm') ?? 0)).toPrecision(2);
    const label = 'Roller follower';
    board.set(
      renumbering(name, label, () => (on ? { ...flat, roller_radius: `${Number(radius)} mm` } : flat)),
      label,
    );
  };
  const setMotion = (next: () => unknown) =>
    board.set(renumbering(name, 'Lobes', () => ({ ...numbers, motion: next() })));
  const fewer = withoutLobe(document, motion);
  return (
    <>
      <dl class="findings">
        <dt>Largest pressure angle</dt>
        <dd>{inDegrees(pressure_angle, 1)}</dd>
        <dt>Least radius of curvature</dt>
        <dd>{inMillimetres(least_radius)}</dd>
        <dt>Undercut</dt>
        <dd data-fault={undercut.length > 0}>{undercutText(undercut) || 'none'}</dd>
      </dl>
      <GeneratedNumber {...shape} label="Base radius" unit="mm" path={['base_radius']} />
      <Switch label="Roller follower" on={hasRoller} onChange={setRoller} />
      {hasRoller && <GeneratedNumber {...shape} label="Roller’s radius" unit="mm" path={['roller_radius']} />}
      {hasRoller && <GeneratedNumber {...shape} label="Offset" unit="mm" path={['offset']} range="any" />}
      {motion.map((_, index) => (
        <Segment key={index} {...shape} index={index} />
      ))}
      <p class="footnote">The last return goes back to the base circle, and the rest of the turn is a dwell.</p>
      <div class="actions">
        <button type="button" onClick={() => setMotion(() => withLobe(document, motion))}>
          Add a lobe
        </button>
        {fewer && (
          <button type="button" onClick={() => setMotion(() => fewer)}>
            Take a lobe off
          </button>
        )}
      </div>
    </>
  );
}
