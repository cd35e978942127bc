import type { Action } from '@queue-inspector/shared/backends';
import type { Worker } from '@queue-inspector/shared/contracts';
import { formatCount, plural } from '@queue-inspector/shared/wording';
import { OfferedActions } from '../../features/actions/OfferedActions.tsx';
import type { ActionRequest } from '../../features/commands/action-request.ts';
import { Limitations } from '../../features/queues/Limitations.tsx';
import { QueueLink } from '../../features/queues/QueueLink.tsx';
import { useQueues } from '../../features/queues/useQueues.ts';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Section } from '../../ui/Section.tsx';
import { type Column, Line, Table } from '../../ui/Table.tsx';
import { useShortList } from './useShortList.tsx';

const statuses: Record<Worker['status'], { tone: Tone; actions: Action[] }> = {
  running: { tone: 'neutral', actions: ['quiet-worker', 'stop-worker'] },
  quiet: { tone: 'warning', actions: ['stop-worker'] },
  stopping: { tone: 'warning', actions: [] },
};

const facts: Column<Worker>[] = [
  {
    name: 'worker',
    header: 'Worker',
    cell: ({ name, tags }) => (
      <>
        <Line className="strong">{name}</Line>
        <Line className="muted">{tags.join(' · ')}</Line>
      </>
    ),
  },
  {
    name: 'status',
    header: 'Status',
    cell: ({ status }) => <Badge tone={statuses[status].tone}>{status}</Badge>,
  },
  {
    name: 'queues',
    header: 'Queues',
    cell: ({ queues }) => (
      <div className="cluster">
        {queues.map((id) => (
          <QueueLink key={id} id={id} />
        ))}
      </div>
    ),
  },
  {
    name: 'concurrency',
    header: 'Concurrency',
    cell: ({ concurrency }) =>
      concurrency === null ? <span className="muted">unknown</span> : formatCount(concurrency),
  },
  { name: 'started', header: 'Started', cell: ({ startedAt }) => <Moment at={startedAt} on="redis" /> },
];

interface Props {
  workers: Worker[];
  /** Whether every queue was read, so that an empty list means none. */
  complete: boolean;
  ask: (request: ActionRequest) => void;
}

export function WorkerList({ workers, complete, ask }: Props) {
  const queues = useQueues();
  // A command names a queue, and any of those that the worker serves will do.
  const findQueue = (worker: Worker) => queues.get(worker.queues[0] ?? '');
  const findQueueName = (worker: Worker) => findQueue(worker)?.name ?? '';
  // Those that serve the most queues lead, and one queue's workers stay together.
  const ordered = workers.toSorted(
    (a, b) => b.queues.length - a.queues.length || findQueueName(a).localeCompare(findQueueName(b)),
  );
  const { shown, toggle } = useShortList('workers', ordered);
  const actions: Column<Worker> = {
    name: 'actions',
    header: <span className="visually-hidden">Actions</span>,
    cell: (worker) => (
      <OfferedActions
        queue={findQueue(worker)}
        actions={statuses[worker.status].actions}
        onChoose={(queue, action) => ask({ queue, action, target: worker.id, targetLabel: worker.name })}
      />
    ),
  };

  if (workers.length === 0) {
    return (
      <Section title="Serving">
        <p className="panel muted">
          {complete
            ? 'No worker was found. Start one, and it appears here.'
            : 'Unknown: not every queue could be read.'}
        </p>
      </Section>
    );
  }
  return (
    <Section title="Serving" aside={<span className="muted">{plural(workers.length, 'worker')}</span>}>
      <Table
        label="Workers"
        className="workers"
        columns={[...facts, actions]}
        items={shown}
        getKey={(worker) => JSON.stringify([worker.id, worker.queues])}
      />
      {toggle}
      <Limitations queues={workers.map(findQueue)} of={statuses.running.actions} />
    </Section>
  );
}
