import { useQuery } from '@tanstack/react-query';
import { SearchX, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { jobHistoryQuery } from '../../api/audit.ts';
import { Moment } from '../../ui/Moment.tsx';
import { Placeholder } from '../../ui/Placeholder.tsx';
import { findTraits } from '../actions/traits.ts';
import { JobHistory } from './JobHistory.tsx';

interface Props {
  id: string;
  queueId?: string;
  title: string;
  /** Shown unless the last thing that was done to the job removed it. */
  guess: string;
  /** Where to look next. */
  children: ReactNode;
}

export function MissingJob({ id, queueId, title, guess, children }: Props) {
  const { data } = useQuery(jobHistoryQuery(id, queueId));
  const last = data?.events.find(({ job }) => job.outcome !== 'skipped');
  const removal = last && findTraits(last.operation.action)?.deletesJobs ? last : undefined;

  return (
    <div className="missing-job">
      <Placeholder icon={removal ? Trash2 : SearchX} title={title}>
        {removal ? (
          <p>
            <bdi className="strong">{removal.operation.actor.id}</bdi>{' '}
            {removal.job.outcome === 'applied' ? 'removed' : 'may have removed'} it from{' '}
            <bdi>{removal.operation.queue?.name}</bdi> <Moment at={removal.at} />, on{' '}
            <Moment at={removal.at} show="exact" />.
          </p>
        ) : (
          <p>{guess}</p>
        )}
        {children}
      </Placeholder>
      <JobHistory id={id} queueId={queueId} />
    </div>
  );
}
