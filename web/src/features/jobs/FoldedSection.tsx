import { type ReactNode, useState } from 'react';

interface Props {
  title: string;
  aside?: string;
  children: ReactNode;
}

/** A section of the drawer whose content is not rendered, and so not fetched, until it is opened. */
export function FoldedSection({ title, aside, children }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <section className="drawer-section" aria-label={title}>
      <details className="folded" onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <h3>
            {title} <span className="muted">{aside}</span>
          </h3>
        </summary>
        {isOpen && children}
      </details>
    </section>
  );
}
