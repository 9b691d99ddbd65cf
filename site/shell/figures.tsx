/** Named figures, one to a line. */
export function Figures({ rows }: { rows: Record<string, string> }) {
  return (
    <dl class="figures">
      {Object.entries(rows).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
