import './drawer.css';
import type { ReactNode } from 'react';

interface Props {
  title: string;
  aside?: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function DrawerSection({ title, aside, tools, children }: Props) {
  return (
    <section className="drawer-section" aria-label={title}>
      <div className="cluster">
        <h3>
          {title} <span className="muted">{aside}</span>
        </h3>
        {tools}
      </div>
      {children}
    </section>
  );
}
