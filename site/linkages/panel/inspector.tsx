import { toRpm } from '../../shell/format';
import { KeyHint } from '../../shell/key-hint';
import type { Vector } from '../../shell/plane';
import { Switch } from '../../shell/switch';
import { removeChosen, spotAt, toggleGround, toggleMotor, toggleSlider, toggleTrace, tracesAt } from '../actions';
import type { Board } from '../board';
import { constantOf, isSolid, ofKind, settingsOf, withSettings } from '../model/elements';
import { motorsAt } from '../model/fittings';
import { massOf, setMass } from '../model/mass';
import { jointOf, partsOf, samePart, titleOf } from '../model/parts';
import { restLengthOf } from '../model/places';
import { lengthOfSide, moveJoint, setRestLength, setSide, sidesOn } from '../model/reshaping';
import { elementsAt, type Joint } from '../model/sketch';
import { LoadValues, SliderValues } from './fitting-values';
import { MechanismValues } from './mechanism-values';
import { MaterialValues, PlaceValues, SizeValues } from './solid-values';
import { TouchValues } from './touch-values';
import { Value } from './value';

const MM = 1e-3;

function JointValues({ board, joint }: { board: Board; joint: Joint }) {
  const spot = spotAt(joint);
  const sliders = elementsAt(joint, 'slider');
  return (
    <>
      {(['x', 'y'] as const).map((label, axis) => (
        <Value
          key={label}
          board={board}
          label={joint.grounded ? label : `${label} at the start`}
          unit="mm"
          value={(joint.at[axis] ?? 0) / MM}
          step={1}
          edit={(sketch, typed) => moveJoint(sketch, joint, joint.at.with(axis, typed * MM) as Vector)}
        />
      ))}
      <p class="footnote">The other joints stay, so the bars here change their lengths.</p>
      <Switch label="Fixed to the ground" on={joint.grounded} onChange={() => toggleGround(board, spot)} />
      <Switch
        label="Turned by a motor"
        on={motorsAt(board.design.sketch, joint).length > 0}
        onChange={() => toggleMotor(board, spot)}
      />
      <Switch label="Slides" on={sliders.length > 0} onChange={() => toggleSlider(board, spot)} />
      {sliders.map((name) => (
        <SliderValues key={name} board={board} name={name} />
      ))}
      <Switch
        label="Trace its path"
        on={tracesAt(board, joint).length > 0}
        onChange={() => toggleTrace(board, joint)}
      />
      {joint.bodies.length === 1 && sidesOn(board.design.sketch, joint.bodies[0] ?? '').length === 0 && (
        <Mass board={board} name={joint.bodies[0] ?? ''} />
      )}
      {elementsAt(joint, 'force').map((name) => (
        <LoadValues key={name} board={board} name={name} />
      ))}
    </>
  );
}

function Mass({ board, name }: { board: Board; name: string }) {
  const { fixed, mass, density } = settingsOf(board.design.document, name);
  if (fixed) return null;
  if (mass === undefined && density !== undefined) return <MaterialValues board={board} name={name} />;
  const value = massOf(board.design.sketch, name);
  return (
    <Value
      board={board}
      label="Mass"
      unit="kg"
      value={value}
      range="above 0"
      edit={(sketch, typed) => setMass(sketch, name, typed)}
    />
  );
}

function BodyValues({ board, name }: { board: Board; name: string }) {
  const { sketch } = board.design;
  const sides = sidesOn(sketch, name);
  const speed = constantOf(sketch.document, sketch.document.elements[name]?.speed, 'rad/s');
  const loads = ofKind(sketch.document, 'force').filter(([, { on, at }]) => on === name && !at);
  const solid = isSolid(sketch.document, name);
  return (
    <>
      {solid && <MechanismValues board={board} name={name} />}
      {solid && <SizeValues board={board} name={name} />}
      {solid && <TouchValues board={board} name={name} />}
      {sides.map((side) => (
        <Value
          key={side.map((joint) => joint.name).join()}
          board={board}
          label={sides.length > 1 || solid ? `${side[0].name} to ${side[1].name}` : 'Length'}
          unit="mm"
          value={lengthOfSide(name, side) / MM}
          step={1}
          range="above 0"
          edit={(now, typed) => setSide(now, name, side, typed * MM)}
        />
      ))}
      <Mass board={board} name={name} />
      {solid && <PlaceValues board={board} name={name} />}
      {speed !== undefined && (
        <Value
          board={board}
          label="Speed at the start"
          unit="rpm"
          value={toRpm(speed)}
          edit={(now, typed) => withSettings(now.document, name, { speed: typed === 0 ? undefined : `${typed} rpm` })}
        />
      )}
      {loads.map(([load]) => (
        <LoadValues key={load} board={board} name={load} />
      ))}
    </>
  );
}

function LinkValues({ board, name }: { board: Board; name: string }) {
  const { sketch } = board.design;
  const settings = sketch.document.elements[name];
  const isCoil = settings?.kind === 'coil';
  const setting = (key: string, label: string, unit: string, siUnit: string) => (
    <Value
      board={board}
      label={label}
      unit={unit}
      value={constantOf(sketch.document, settings?.[key] ?? 0, siUnit)}
      range="0 or more"
      edit={(now, typed) => withSettings(now.document, name, { [key]: typed })}
    />
  );
  return (
    <>
      {isCoil && setting('stiffness', 'Stiffness', 'N/m', 'N/m')}
      {isCoil && setting('damping', 'Damping', 'N·s/m', 'N*s/m')}
      <Value
        board={board}
        label={isCoil ? 'Length when relaxed' : 'Length'}
        unit="mm"
        value={restLengthOf(sketch, name) / MM}
        step={1}
        range="above 0"
        edit={(now, typed) => setRestLength(now, name, typed * MM)}
      />
    </>
  );
}

/** The chosen part, and its numbers. */
export function Inspector({ board }: { board: Board }) {
  const { selection } = board;
  const { sketch } = board.design;
  const parts = partsOf(sketch);
  const joint = jointOf(sketch, selection);
  const place = parts.findIndex((part) => samePart(part, selection));
  const name = selection?.kind === 'element' && place >= 0 ? selection.name : undefined;
  const Values = name !== undefined && sketch.poses.has(name) ? BodyValues : LinkValues;
  return (
    <div class="inspector">
      <div class="picker">
        <select
          aria-label="Part"
          value={place}
          onChange={({ currentTarget }) => board.select(parts[Number(currentTarget.value)])}
        >
          <option value={-1}>Choose a part</option>
          {parts.map((part, index) => (
            <option key={index} value={index}>
              {titleOf(sketch, part)}
            </option>
          ))}
        </select>
        <button type="button" disabled={place < 0} onClick={() => removeChosen(board)}>
          Delete
        </button>
      </div>
      <div class="values" key={`${selection?.kind} ${selection?.name}`}>
        {joint && <JointValues board={board} joint={joint} />}
        {name !== undefined && <Values board={board} name={name} />}
      </div>
      {place < 0 ? (
        <p class="footnote">Tap a bar or a shape to type its numbers, or a joint to fix it, drive it or trace it.</p>
      ) : (
        <p class="footnote for-keyboards">
          <KeyHint keys={['L']} /> goes to the first number, and <KeyHint keys={['Esc']} /> back to the board.
        </p>
      )}
    </div>
  );
}
