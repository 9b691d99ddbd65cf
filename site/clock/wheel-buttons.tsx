import { useState } from 'preact/hooks';
import type { Keeper } from './keeper';
import { once } from './once';
import { removableAxles, stageToSplit, withWheelAdded, withWheelRemoved } from './wheels';
import { titleOf } from './works';

/** Adds a wheel to the train, or removes the chosen one. */
export function WheelButtons({ keeper }: { keeper: Keeper }) {
  const [wanted, setWanted] = useState('');
  const stage = stageToSplit(keeper.design);
  if (!stage) return null;
  const axles = removableAxles(keeper.design);
  const axle = axles.includes(wanted) ? wanted : axles[0];
  const add = () => {
    const headline = `A wheel is added after “${titleOf(stage.driver)}”.`;
    keeper.regear('train', headline, (design) => withWheelAdded(design, stage));
  };
  const remove = () =>
    axle && keeper.regear('train', `“${titleOf(axle)}” is removed.`, (design) => withWheelRemoved(design, axle));
  return (
    <div class="actions">
      <button type="button" onClick={once(add)}>
        Add a wheel
      </button>
      {axle && (
        <>
          <button type="button" aria-label={`Remove ${titleOf(axle)}`} onClick={once(remove)}>
            Remove
          </button>
          <select
            aria-label="Wheel to remove"
            value={axle}
            onChange={({ currentTarget }) => setWanted(currentTarget.value)}
          >
            {axles.map((each) => (
              <option key={each} value={each}>
                {titleOf(each)}
              </option>
            ))}
          </select>
        </>
      )}
    </div>
  );
}
