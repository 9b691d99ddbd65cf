import type { Keeper, Panel } from './keeper';
import { once } from './once';

/** What came of the last edit in a panel: why it was refused, or all that it changed and the way back. */
export function Outcome({ keeper, panel }: { keeper: Keeper; panel: Panel }) {
  const { refusal, regearing } = keeper;
  const undo = ({ currentTarget }: MouseEvent) => {
    // The button goes, and the keyboard's place in the page would go with it.
    (currentTarget as HTMLElement).closest<HTMLElement>('.outcome')?.focus();
    keeper.undoRegearing();
  };
  return (
    <div class="outcome" role="status" tabIndex={-1}>
      {refusal?.panel === panel && <p class="remark">{refusal.text}</p>}
      {regearing?.panel === panel && (
        <p>
          {regearing.text}{' '}
          <button type="button" onClick={once(undo)}>
            Undo
          </button>
        </p>
      )}
    </div>
  );
}
