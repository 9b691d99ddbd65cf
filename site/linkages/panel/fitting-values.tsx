import { toRpm } from '../../shell/format';
import { turned } from '../../shell/plane';
import { remove } from '../actions';
import type { Board } from '../board';
import { isLone } from '../model/building';
import { constantOf, GROUND, settingsOf, withSettings } from '../model/elements';
import { setGuide, setGuideOn } from '../model/fittings';
import { bothEnds } from '../model/places';
import { directionOf } from '../model/reshaping';
import { angleOf, jointsOf } from '../model/sketch';
import { Value } from './value';

interface Props {
  board: Board;
  name: string;
}

const DEGREE = Math.PI / 180;

export function MotorSpeed({ board, name, label = 'Motor’s speed' }: Props & { label?: string }) {
  const { document } = board.design;
  const { on, speed } = settingsOf(document, name);
  const slides = document.elements[String(on)]?.kind === 'slider';
  const value = constantOf(document, speed, slides ? 'm/s' : 'rad/s');
  return (
    <Value
      board={board}
      label={label}
      unit={slides ? 'm/s' : 'rpm'}
      value={slides || value === undefined ? value : toRpm(value)}
      edit={(sketch, typed) => withSettings(sketch.document, name, { speed: slides ? typed : `${typed} rpm` })}
    />
  );
}

export function SliderValues({ board, name }: Props) {
  const { sketch } = board.design;
  const [, guide] = bothEnds(sketch, name);
  const [x, y] = turned(directionOf(sketch, name), angleOf(sketch.poses, guide.body));
  const own = jointsOf(sketch, name).flatMap(({ bodies }) => bodies);
  const others = [...sketch.poses.keys()].filter(
    (body) => body === guide.body || !(own.includes(body) || isLone(sketch, body)),
  );
  return (
    <>
      <Value
        board={board}
        label="Slider’s angle"
        unit="°"
        value={Math.atan2(y, x) / DEGREE}
        step={5}
        edit={(now, typed) => setGuide(now, name, turned([1, 0], typed * DEGREE))}
      />
      <label class="value">
        Slides along
        <select
          value={guide.body}
          onChange={({ currentTarget }) => board.set((now) => setGuideOn(now, name, currentTarget.value))}
        >
          <option value={GROUND}>the ground</option>
          {others.map((body) => (
            <option key={body}>{body}</option>
          ))}
        </select>
      </label>
    </>
  );
}

export function LoadValues({ board, name }: Props) {
  const { document } = board.design;
  const force = document.elements[name]?.force;
  const parts: unknown[] = Array.isArray(force) ? force : [];
  const title = name === 'load' ? 'Load' : `Load ${name}`;
  return (
    <>
      {['to the right', 'upward'].map((way, axis) => (
        <Value
          key={way}
          board={board}
          label={`${title}, ${way}`}
          unit="N"
          value={constantOf(document, parts[axis], 'N')}
          edit={(sketch, typed) => withSettings(sketch.document, name, { force: parts.with(axis, typed) })}
        />
      ))}
      <div class="actions">
        <button type="button" onClick={() => remove(board, name)}>
          Take {name === 'load' ? 'the load' : name} off
        </button>
      </div>
    </>
  );
}
