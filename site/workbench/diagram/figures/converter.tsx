import { between, scaled, sharpness } from '../instant';
import { shaftAt } from '../parts';
import { axialShape, type Figure } from './figure';
import { Drum, Rod } from './wheels';

const DASH = 7;
// The pixels that the oil's dashes go for each radian of slip.
const OIL_PACE = 0.6;

/** In section: the brass pump faces the steel turbine, and the oil goes round between them as fast as they slip. */
export const converter: Figure = {
  shape: () => axialShape([32, 37]),
  Draw({ part, now, pose }) {
    const [pump, turbine] = [now.spin(shaftAt(part, 'a')), now.spin(shaftAt(part, 'b'))];
    const oil = scaled(between(turbine, pump), OIL_PACE);
    const sharp = sharpness(oil, (2 * Math.PI) / DASH);
    return (
      <g transform={pose.transform}>
        <rect class="housing" x={-21} y={-36} width={42} height={72} rx={19} />
        {[-1, 1].map((side) => (
          <g key={side} transform={`scale(${side} 1)`}>
            <Rod from={2} to={32} />
            <path class={side < 0 ? 'brass' : 'steel'} d="M1.5-33a15.5 15.5 0 0 1 4 30.5v5a15.5 15.5 0 0 1-4 30.5Z" />
            <Drum
              from={22}
              to={28}
              radius={9}
              spin={side < 0 ? pump : turbine}
              metal={side < 0 ? 'brass' : 'steel'}
              lines={6}
            />
          </g>
        ))}
        {[-1, 1].map((side) => (
          <g key={side} transform={`scale(1 ${side}) translate(0 -18)`}>
            <circle class="hollow" r={11.5} />
            <circle class="iron" r={4} />
            <circle class="oil" r={7.8} opacity={0.25 + 0.35 * (1 - sharp)} />
            <circle
              class="oil"
              r={7.8}
              stroke-dasharray={DASH / 2}
              stroke-dashoffset={-oil.angle % DASH}
              opacity={sharp}
            />
            <path class="lines steel" d="M0-11.5v7.5M0 4v7.5" />
          </g>
        ))}
      </g>
    );
  },
};
