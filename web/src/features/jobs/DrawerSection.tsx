import { formatCount } from '@queue-inspector/shared/wording';
import type { ReactNode } from 'react';
import type { Tone } from '../../ui/Badge.tsx';
import { SHOWN_CHARACTERS } from './payload.ts';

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

interface ExcerptProps {
  text: string;
  tone?: Tone;
  /** Scrolls sideways instead of wrapping. */
  hasColumns?: boolean;
}

/** Text of any length, cut where laying it out would freeze the page. */
export function Excerpt({ text, tone, hasColumns }: ExcerptProps) {
  return (
    <>
      {text.length > SHOWN_CHARACTERS && (
        <p className="muted">
          Only the first {formatCount(SHOWN_CHARACTERS)} characters are shown. Copy or download it to get them
          all.
        </p>
      )}
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so the keyboard must reach it */}
      <pre className="code" data-tone={tone} data-columns={hasColumns} tabIndex={0}>
        {text.slice(0, SHOWN_CHARACTERS)}
      </pre>
    </>
  );
}
