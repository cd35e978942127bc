import './pattern.css';

const MARK = /(<(?:id|n|host|port|path|time|email|value)>)/;

/** An error pattern, with the marks that stand for incidentals set apart. */
export function Pattern({ children }: { children: string }) {
  return children.split(MARK).map((part, place) =>
    place % 2 === 0 ? (
      part
    ) : (
      <var key={place} className="pattern-mark">
        {part}
      </var>
    ),
  );
}
