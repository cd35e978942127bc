import type { Preview } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { Link } from 'wouter';
import { formatBytes } from '../../lib/format.ts';
import { links } from '../../lib/links.ts';
import { formatDuration, HOUR } from '../../lib/time.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Checkbox } from '../../ui/Fields.tsx';

const describeTerm = (ms: number) => (ms < HOUR ? formatDuration(ms) : plural(Math.floor(ms / HOUR), 'hour'));

interface Props {
  /** Undefined until the preview has answered, and null if no copy can be kept. */
  copy: Preview['copy'] | undefined;
  /** False for a retry, whose copies are for the jobs that the library discards. */
  deletesJobs: boolean;
  keeps: boolean;
  /** Absent for a role that may not decline them. */
  onChange?: (keeps: boolean) => void;
}

/** Whether an action keeps copies, and so whether it can be undone. */
export function CopyChoice({ copy, deletesJobs, keeps, onChange }: Props) {
  if (copy === null) return <strong>No copy is kept, so the jobs cannot be brought back.</strong>;
  return (
    <div className="choice">
      <Checkbox checked={keeps} onChange={onChange}>
        Keep a copy of each job
      </Checkbox>
      {!keeps && (
        <p className="strong">
          Without a copy, {deletesJobs ? 'the jobs' : 'jobs that are discarded'} cannot be brought back.
        </p>
      )}
      {keeps && !deletesJobs && !copy && (
        <p className="muted">Undo can then put back any job that the queue discards.</p>
      )}
      {keeps && copy?.fits && (
        <p className="muted">
          {deletesJobs ? 'You can undo this' : 'Jobs that are discarded after the retry can be put back'} for{' '}
          {describeTerm(copy.keptMs)}.
          {copy.estimatedBytes > 0 && ` The copies take about ${formatBytes(copy.estimatedBytes)}.`}
        </p>
      )}
      {keeps && copy?.fits === false && (
        <Notice tone="warning">
          The copies need about {formatBytes(copy.estimatedBytes)}, and there is room for{' '}
          {formatBytes(copy.roomBytes)}. Take fewer jobs, or go on without a copy. An admin can also discard
          the copies of earlier deletions, which the <Link href={links.audit()}>audit log</Link> lists.
        </Notice>
      )}
    </div>
  );
}
