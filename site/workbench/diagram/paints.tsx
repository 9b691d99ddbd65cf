/** The gradients and the hatching that the style sheet names. */
export function Paints() {
  return (
    <defs>
      <linearGradient id="diagram-rounding" x2={0} y2={1}>
        <stop offset={0} stop-color="#000" stop-opacity={0.2} />
        <stop offset={0.32} stop-color="#fff" stop-opacity={0.4} />
        <stop offset={0.6} stop-color="#fff" stop-opacity={0} />
        <stop offset={1} stop-color="#000" stop-opacity={0.3} />
      </linearGradient>
      <radialGradient id="diagram-gleam" cx={0.36} cy={0.32} r={0.75}>
        <stop offset={0} stop-color="#fff" stop-opacity={0.55} />
        <stop offset={0.5} stop-color="#fff" stop-opacity={0} />
        <stop offset={1} stop-color="#000" stop-opacity={0.25} />
      </radialGradient>
      <pattern
        id="diagram-hatching"
        width={4.5}
        height={4.5}
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(40)"
      >
        <path class="ground" d="M2 0v4.5" />
      </pattern>
    </defs>
  );
}
