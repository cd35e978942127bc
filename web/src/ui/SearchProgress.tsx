/** A search that is still going through Redis. `progress` runs from 0 to 1. */
export function SearchProgress({ progress, children }: { progress: number; children: string }) {
  return (
    <div className="progress muted">
      <progress aria-label={children} value={progress} />
      {children}: {Math.floor(progress * 100)}%
    </div>
  );
}
