import './workers.css';
import { useQuery } from '@tanstack/react-query';
import { workersQuery } from '../../api/workers.ts';
import { useCommandDialog } from '../../features/commands/useCommandDialog.tsx';
import { QueueFilter } from '../../features/queues/QueueFilter.tsx';
import { toRedisTime } from '../../lib/clock.ts';
import { useQueryString } from '../../lib/location.ts';
import { IncompleteNotices } from '../../ui/IncompleteNotices.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Page } from '../../ui/Page.tsx';
import { useIdleRefresh } from '../../ui/useIdleRefresh.ts';
import { RunningJobs } from './RunningJobs.tsx';
import { WorkerList } from './WorkerList.tsx';
import { Orphans, UnservedQueues } from './WorkerWarnings.tsx';

export default function WorkersPage() {
  const { queue } = useQueryString();
  const query = useQuery(workersQuery(queue));
  const lists = useIdleRefresh<HTMLDivElement>(query);
  const { ask, dialog } = useCommandDialog();

  return (
    <Page
      title="Workers"
      summary={
        <>
          Who serves which queue.{' '}
          {query.data && (
            <>
              Read <Moment at={query.dataUpdatedAt} on="browser" />.
            </>
          )}
        </>
      }
      actions={<QueueFilter />}
    >
      <Loaded query={query} what="the workers">
        {({ workers, running, gaps }) => (
          <>
            <IncompleteNotices gaps={gaps} />
            <UnservedQueues only={queue} />
            <Orphans running={running} />
            <div className="worker-lists" ref={lists}>
              <WorkerList workers={workers} complete={gaps.length === 0} ask={ask} />
              <RunningJobs
                running={running}
                workers={workers}
                complete={gaps.length === 0}
                readAt={toRedisTime(query.dataUpdatedAt)}
                ask={ask}
              />
            </div>
          </>
        )}
      </Loaded>
      {dialog}
    </Page>
  );
}
