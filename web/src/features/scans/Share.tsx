import { formatShare } from './format-share.ts';

/** A part of a whole, from 0 to 1, as a bar and a figure. */
export function Share({ share }: { share: number }) {
  return (
    <span className="share">
      <span className="share-bar" aria-hidden>
        <span style={{ width: `${share * 100}%` }} />
      </span>
      {formatShare(share)}
    </span>
  );
}
