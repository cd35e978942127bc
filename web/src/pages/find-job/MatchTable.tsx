import type { FormerJob, Matches } from '@queue-inspector/shared/contracts';
import { Link } from 'wouter';
import { findTraits } from '../../features/actions/traits.ts';
import { StateBadge } from '../../features/jobs/StateBadge.tsx';
import { formatError } from '../../features/jobs/wording.ts';
import { QueueOrigin } from '../../features/queues/QueueSummary.tsx';
import { links } from '../../lib/links.ts';
import { Moment } from '../../ui/Moment.tsx';
import { type Column, Line, Table } from '../../ui/Table.tsx';

type Match = Matches['matches'][number] | FormerJob;

export const toDrawerLink = (match: Match) =>
  links.queue(
    match.queue.id,
    'job' in match ? { state: match.job.state, job: match.job.id } : { job: match.id },
  );

const wasRemoved = ({ action }: FormerJob) => findTraits(action)?.deletesJobs;

function LastAction({ job }: { job: FormerJob }) {
  const removed = job.outcome === 'applied' ? 'removed it' : 'may have removed it';
  return (
    <p>
      <bdi className="strong">{job.actor}</bdi> {wasRemoved(job) ? removed : 'last acted on it'}{' '}
      <Moment at={job.at} />
    </p>
  );
}

const columns: Column<Match>[] = [
  {
    name: 'queue',
    header: 'Queue',
    cell: (match) => (
      <>
        <Link className="line strong" href={toDrawerLink(match)} data-open>
          {match.queue.name}
        </Link>
        <p className="dotted muted">
          <QueueOrigin queue={match.queue} />
        </p>
      </>
    ),
  },
  {
    name: 'state',
    header: 'State',
    cell: (match) =>
      'job' in match ? (
        <StateBadge queue={match.queue} state={match.job.state} problem={match.job.problem} />
      ) : (
        <span className="muted">{wasRemoved(match) ? 'Removed' : 'Not found'}</span>
      ),
  },
  {
    name: 'summary',
    header: 'Job',
    cell: (match) =>
      'job' in match ? (
        <>
          <Line>{match.job.name}</Line>
          <Line className="mono muted">{formatError(match.job) ?? match.job.preview}</Line>
        </>
      ) : (
        <LastAction job={match} />
      ),
  },
  {
    name: 'enqueued',
    header: 'Enqueued',
    cell: (match) => 'job' in match && <Moment at={match.job.enqueuedAt} on="redis" />,
  },
];

/** The jobs that have an id, and those that had it. */
export function MatchTable({ matches }: { matches: Match[] }) {
  return (
    <Table
      label="Matching jobs"
      className="matches"
      columns={columns}
      items={matches}
      getKey={toDrawerLink}
    />
  );
}
