import type { FormerJob, Matches } from '@queue-inspector/shared/contracts';
import { Link } from 'wouter';
import { links } from '../../ui/links.ts';
import { Moment } from '../../ui/Moment.tsx';
import { type Column, Line, Table } from '../../ui/Table.tsx';
import { traitsOf } from '../operations/actions.ts';
import { QueueOrigin } from '../queues/QueueSummary.tsx';
import { StateBadge } from './StateBadge.tsx';
import { errorOf } from './wording.ts';

type Match = Matches['matches'][number] | FormerJob;

export const drawerOf = (match: Match) =>
  links.queue(
    match.queue.id,
    'job' in match ? { state: match.job.state, job: match.job.id } : { job: match.id },
  );

const wasRemoved = ({ action }: FormerJob) => traitsOf(action)?.deletesJobs;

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
        <Link className="line strong" href={drawerOf(match)} data-open>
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
          <Line className="mono muted">{errorOf(match.job) ?? match.job.preview}</Line>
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
    <Table label="Matching jobs" className="matches" columns={columns} items={matches} keyOf={drawerOf} />
  );
}
