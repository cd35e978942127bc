import { formatCount } from '@queue-inspector/shared/wording';
import type { Tone } from './Badge.tsx';

export const SHOWN_CHARACTERS = 200_000;

interface Props {
  text: string;
  tone?: Tone;
  /** Scrolls sideways instead of wrapping. */
  hasColumns?: boolean;
}

/** Text of any length, cut where laying it out would freeze the page. */
export function Excerpt({ text, tone, hasColumns }: Props) {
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
