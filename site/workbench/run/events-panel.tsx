import { quantity } from '../../shell/format';
import { counted } from '../units';
import type { Run } from './run';
import { describeUntimed } from './sentences';

/** What has happened, the latest first. */
export function EventsPanel({ run: { events, eventCount, report } }: { run: Run }) {
  if (eventCount === 0)
    return <p class="nothing">Nothing has locked, slipped, shifted, struck, fired or broken yet.</p>;
  const rows = events.map((event, index) => (
    <li key={eventCount - events.length + index}>
      <span>{quantity(event.at, 's', 4)}</span> {describeUntimed(event, report).text}
    </li>
  ));
  return (
    <>
      <ul class="events">{rows.reverse()}</ul>
      {eventCount > events.length && (
        <p class="footnote">
          The latest {events.length} of {counted(eventCount, 'event')}.
        </p>
      )}
    </>
  );
}
