/** A row of headline figures, by their names. */
export function Measures({ values }: { values: Record<string, string> }) {
  return (
    <dl class="measures">
      {Object.entries(values).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
