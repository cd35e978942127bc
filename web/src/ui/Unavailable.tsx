import { type ReactNode, useId } from 'react';

/** Stands where a control would be on another backend. A tap gives the reason, since a phone has no hover. */
export function Unavailable({ reason, children }: { reason: string | undefined; children: ReactNode }) {
  const id = useId();
  return (
    <>
      <button className="button quiet unavailable" title={reason} popoverTarget={id}>
        {children}
      </button>
      <p id={id} popover="auto" className="explanation">
        {reason}
      </p>
    </>
  );
}
