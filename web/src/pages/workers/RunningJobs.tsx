import type { RunningJob, Worker } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { Link } from 'wouter';
import { OfferedActions } from '../../features/actions/OfferedActions.tsx';
import type { ActionRequest } from '../../features/commands/action-request.ts';
import { Limitations } from '../../features/queues/Limitations.tsx';
import { QueueLink } from '../../features/queues/QueueLink.tsx';
import { useQueues } from '../../features/queues/useQueues.ts';
import { links } from '../../lib/links.ts';
import { useUtc } from '../../lib/preferences.ts';
import { formatElapsed, formatExact, isTime } from '../../lib/time.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Section } from '../../ui/Section.tsx';
import { type Column, Line, Table } from '../../ui/Table.tsx';
import { useShortList } from './useShortList.tsx';

const state = 'active';

/** Orphans first. A job with no start time is usually too new to have been reported. */
const byUrgency = (a: RunningJob, b: RunningJob) =>
  Number(b.orphan) - Number(a.orphan) ||
  (a.startedAt ?? Number.MAX_VALUE) - (b.startedAt ?? Number.MAX_VALUE);

interface Props {
  running: RunningJob[];
  workers: Worker[];
  /** Whether every queue was read, so that an empty list means none. */
  complete: boolean;
  readAt: number;
  ask: (request: ActionRequest) => void;
}

export function RunningJobs({ running, workers, complete, readAt, ask }: Props) {
  const queues = useQueues();
  const { shown, toggle } = useShortList('running', running.toSorted(byUrgency));

  const columns: Column<RunningJob>[] = [
    { name: 'job', header: 'Job', cell: (job) => <JobName job={job} /> },
    { name: 'queue', header: 'Queue', cell: ({ queue }) => <QueueLink id={queue} state={state} /> },
    { name: 'worker', header: 'Worker', cell: (job) => <Holder job={job} workers={workers} /> },
    {
      name: 'elapsed',
      header: 'Running for',
      cell: ({ startedAt }) => <Elapsed from={startedAt} to={readAt} />,
    },
    {
      name: 'actions',
      header: <span className="visually-hidden">Actions</span>,
      // No worker is left to hear that an orphan is cancelled.
      cell: (job) =>
        !job.orphan && (
          <OfferedActions
            queue={queues.get(job.queue)}
            actions={['cancel']}
            onChoose={(queue, action) =>
              ask({ queue, action, state, ids: [job.id], selection: `${job.name} ${job.id}` })
            }
          />
        ),
    },
  ];

  if (running.length === 0) {
    return (
      <Section title="Running">
        <p className="panel muted">
          {complete
            ? 'No running job was found. One appears here when a worker reports it.'
            : 'Unknown: not every queue could be read.'}
        </p>
      </Section>
    );
  }
  return (
    <Section
      title="Running"
      aside={<span className="muted">{plural(running.length, 'job')}, longest running first</span>}
    >
      <Table
        label="Running jobs"
        className="running-jobs"
        columns={columns}
        items={shown}
        getKey={({ queue, id, worker, startedAt }) => JSON.stringify([queue, id, worker, startedAt])}
      />
      {toggle}
      <Limitations queues={running.map(({ queue }) => queues.get(queue))} of={['cancel']} />
    </Section>
  );
}

function JobName({ job: { queue, id, name } }: { job: RunningJob }) {
  return (
    <>
      <Link className="line mono" title={id} href={links.queue(queue, { state, job: id })} data-open>
        {id || '(no id)'}
      </Link>
      <Line className="muted">{name}</Line>
    </>
  );
}

function Holder({ job: { orphan, worker }, workers }: { job: RunningJob; workers: Worker[] }) {
  if (orphan) return <Badge tone="warning">orphan</Badge>;
  if (worker === null) return <span className="muted">not recorded</span>;
  return <Line>{workers.find(({ id }) => id === worker)?.name ?? worker}</Line>;
}

/** It does not tick: while the list is held under the pointer, the job may have ended. */
function Elapsed({ from, to }: { from: number | null; to: number }) {
  const utc = useUtc();
  if (!isTime(from)) return <span className="muted">unknown</span>;
  return <span title={`Since ${formatExact(from, utc)}`}>{formatElapsed(from, to)}</span>;
}
