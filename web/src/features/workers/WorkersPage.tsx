import './workers.css';
import { useQuery } from '@tanstack/react-query';
import { staffQuery } from '../../api/workers.ts';
import { toRedisTime } from '../../ui/clock.ts';
import { Gaps } from '../../ui/Gaps.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { useQueryString } from '../../ui/location.ts';
import { Moment } from '../../ui/Moment.tsx';
import { Page } from '../../ui/Page.tsx';
import { useQuietRefresh } from '../../ui/useQuietRefresh.ts';
import { useCommandDialog } from '../operations/useCommandDialog.tsx';
import { QueueFilter } from '../queues/QueueFilter.tsx';
import { RunningJobs } from './RunningJobs.tsx';
import { Orphans, UnservedQueues } from './Troubles.tsx';
import { WorkerList } from './WorkerList.tsx';

export default function WorkersPage() {
  const { queue } = useQueryString();
  const query = useQuery(staffQuery(queue));
  const lists = useQuietRefresh<HTMLDivElement>(query);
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
            <Gaps gaps={gaps} />
            <UnservedQueues only={queue} />
            <Orphans running={running} />
            <div className="staff" ref={lists}>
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
