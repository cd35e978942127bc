import './schedules.css';
import { useQuery } from '@tanstack/react-query';
import { CalendarClock } from 'lucide-react';
import { schedulesQuery } from '../../api/schedules.ts';
import { useCommandDialog } from '../../features/commands/useCommandDialog.tsx';
import { Limitations } from '../../features/queues/Limitations.tsx';
import { QueueFilter } from '../../features/queues/QueueFilter.tsx';
import { useQueues } from '../../features/queues/useQueues.ts';
import { useQueryString } from '../../lib/location.ts';
import { IncompleteNotices } from '../../ui/IncompleteNotices.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder } from '../../ui/Placeholder.tsx';
import { Table } from '../../ui/Table.tsx';
import { useIdleRefresh } from '../../ui/useIdleRefresh.ts';
import { getKey, scheduleActions, scheduleColumns } from './columns.tsx';
import { ScheduleDrawer } from './ScheduleDrawer.tsx';

export default function SchedulesPage() {
  const { queue, schedule: opened } = useQueryString();
  const query = useQuery(schedulesQuery(queue));
  const table = useIdleRefresh(query);
  const queues = useQueues();
  const { ask, dialog } = useCommandDialog();

  return (
    <Page title="Schedules" summary="What adds jobs by the clock, soonest first." actions={<QueueFilter />}>
      <Loaded query={query} what="the schedules">
        {({ schedules, gaps }) => (
          <>
            <IncompleteNotices gaps={gaps} />
            {schedules.length > 0 ? (
              <Table
                label="Schedules"
                className="schedules"
                columns={scheduleColumns(queues, queue, query.dataUpdatedAt, ask)}
                items={schedules}
                getKey={getKey}
                ref={table}
              />
            ) : gaps.length > 0 ? (
              <Placeholder icon={CalendarClock} title="Not every schedule could be read">
                <p>This page keeps trying.</p>
              </Placeholder>
            ) : (
              <Placeholder icon={CalendarClock} title="No schedule was found">
                <p>When your application registers a repeating job, it appears here.</p>
              </Placeholder>
            )}
            <div>
              <Limitations
                queues={schedules.map((schedule) => queues.get(schedule.queue))}
                of={scheduleActions}
              />
              <Limitations queues={queue ? [queues.get(queue)] : [...queues.values()]} of={['schedules']} />
            </div>
            {opened && (
              <ScheduleDrawer
                schedule={schedules.find((schedule) => getKey(schedule) === opened)}
                complete={gaps.length === 0}
              />
            )}
          </>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
