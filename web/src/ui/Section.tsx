import './section.css';
import { type ReactNode, useId } from 'react';

interface Props {
  title: string;
  /** Stands at the other end of the heading's line. */
  aside?: ReactNode;
  children: ReactNode;
}

export function Section({ title, aside, children }: Props) {
  const heading = useId();
  return (
    <section className="page-section" aria-labelledby={heading}>
      <div className="cluster spread">
        <h2 id={heading}>{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}
