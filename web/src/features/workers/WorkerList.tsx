import type { Action } from '@queue-inspector/shared/backends';
import type { Worker } from '@queue-inspector/shared/contracts';
import { formatCount, plural } from '@queue-inspector/shared/wording';
import { Badge, type Tone } from '../../ui/Badge.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Section } from '../../ui/Section.tsx';
import { type Column, Line, Table } from '../../ui/Table.tsx';
import type { Intent } from '../operations/intent.ts';
import { Limitations } from '../queues/Limitations.tsx';
import { OfferedActions } from '../queues/OfferedActions.tsx';
import { QueueLink } from '../queues/QueueLink.tsx';
import { useQueues } from '../queues/useQueues.ts';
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
  ask: (intent: Intent) => void;
}

export function WorkerList({ workers, complete, ask }: Props) {
  const queues = useQueues();
  // A command names a queue, and any of those that the worker serves will do.
  const queueOf = (worker: Worker) => queues.get(worker.queues[0] ?? '');
  const queueNameOf = (worker: Worker) => queueOf(worker)?.name ?? '';
  // Those that serve the most queues lead, and one queue's workers stay together.
  const ordered = workers.toSorted(
    (a, b) => b.queues.length - a.queues.length || queueNameOf(a).localeCompare(queueNameOf(b)),
  );
  const { shown, toggle } = useShortList('workers', ordered);
  const actions: Column<Worker> = {
    name: 'actions',
    header: <span className="visually-hidden">Actions</span>,
    cell: (worker) => (
      <OfferedActions
        queue={queueOf(worker)}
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
        keyOf={(worker) => JSON.stringify([worker.id, worker.queues])}
      />
      {toggle}
      <Limitations queues={workers.map(queueOf)} of={statuses.running.actions} />
    </Section>
  );
}
