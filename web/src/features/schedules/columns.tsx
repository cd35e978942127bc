import type { Schedule } from '@queue-inspector/shared/contracts';
import { Link } from 'wouter';
import { links } from '../../ui/links.ts';
import { type Column, Line } from '../../ui/Table.tsx';
import type { Intent } from '../operations/intent.ts';
import { OfferedActions } from '../queues/OfferedActions.tsx';
import { QueueLink } from '../queues/QueueLink.tsx';
import type { QueuesById } from '../queues/useQueues.ts';
import { LastRun } from './LastRun.tsx';
import { NextRun } from './NextRun.tsx';

export const scheduleActions = ['run-schedule', 'remove-schedule'] as const;

/** Two queues may each have a schedule of the same id. */
export const keyOf = ({ queue, id }: Schedule) => `${queue}/${id}`;

export const nameOf = ({ name, id }: Schedule) => name || id;

/** Several schedules may share a name. */
const describe = ({ id, cadence }: Schedule, queueName: string) => `${id} in ${queueName}: ${cadence}`;

export const scheduleColumns = (
  queues: QueuesById,
  filter: string | undefined,
  readAt: number,
  ask: (intent: Intent) => void,
): Column<Schedule>[] => [
  {
    name: 'schedule',
    header: 'Schedule',
    cell: (schedule) => (
      <>
        <Link
          className="line strong"
          href={links.schedules({ queue: filter, schedule: keyOf(schedule) })}
          data-open
        >
          {nameOf(schedule)}
        </Link>
        {schedule.id !== nameOf(schedule) && <Line className="muted mono">{schedule.id}</Line>}
      </>
    ),
  },
  { name: 'queue', header: 'Queue', cell: ({ queue }) => <QueueLink id={queue} /> },
  { name: 'cadence', header: 'Repeats', cell: ({ cadence }) => <span className="mono">{cadence}</span> },
  { name: 'next', header: 'Next run', cell: ({ nextAt }) => <NextRun at={nextAt} readAt={readAt} /> },
  { name: 'last', header: 'Last run', cell: (schedule) => <LastRun schedule={schedule} /> },
  {
    name: 'actions',
    header: <span className="visually-hidden">Actions</span>,
    cell: (schedule) => (
      <OfferedActions
        queue={queues.get(schedule.queue)}
        actions={scheduleActions}
        onChoose={(queue, action) =>
          ask({
            queue,
            action,
            target: schedule.id,
            targetLabel: nameOf(schedule),
            subject: describe(schedule, queue.name),
          })
        }
      />
    ),
  },
];
