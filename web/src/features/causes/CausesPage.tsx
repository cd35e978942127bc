import type { Cause, Queue, Scan } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, SearchX } from 'lucide-react';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { useLive } from '../../api/live.ts';
import { causesQuery } from '../../api/scans.ts';
import { links } from '../../ui/links.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useQueryString } from '../../ui/location.ts';
import { Page } from '../../ui/Page.tsx';
import { Loading, Placeholder } from '../../ui/Placeholder.tsx';
import { MissingQueue } from '../jobs/QueuePage.tsx';
import { useCommandDialog } from '../operations/useCommandDialog.tsx';
import { QueueBadges } from '../queues/QueueSummary.tsx';
import { Scanned } from '../scans/Scanned.tsx';
import { SweepButtons } from '../scans/SweepButtons.tsx';
import { CauseDetail } from './CauseDetail.tsx';
import { CauseTable } from './CauseTable.tsx';

export default function CausesPage({ id }: { id: string }) {
  const { cause } = useQueryString();
  const queue = useLive(({ snapshot }) => snapshot?.queues.find((queue) => queue.id === id));
  useEffect(() => {
    scrollTo({ top: 0 });
  }, [cause]);
  if (!queue) return <MissingQueue id={id} />;

  return (
    <Page
      title={`${cause ? 'A cause' : 'Causes'} in ${queue.name}`}
      parent={
        cause ? { label: 'All causes', href: links.causes(id) } : { label: queue.name, href: links.queue(id) }
      }
      badges={<QueueBadges queue={queue} />}
      summary={!cause && 'Every failed or retrying job, grouped by its error.'}
    >
      <Scanned question={{ queue: id, failing: true }}>
        {(scan) => <Census queue={queue} scan={scan} openId={cause} />}
      </Scanned>
    </Page>
  );
}

function Census({ queue, scan, openId }: { queue: Queue; scan: Scan; openId: string | undefined }) {
  const query = useQuery(causesQuery(scan));
  const { ask, dialog } = useCommandDialog();
  const actionsFor = ({ id, states, pattern }: Cause) => (
    <SweepButtons
      queue={queue}
      findings={{ scan, cause: id }}
      states={Object.keys(states)}
      subject={pattern}
      ask={ask}
    />
  );

  return (
    <>
      <Loaded query={query} what="the causes">
        {(census) => {
          const open = census.causes.find(({ id }) => id === openId);
          if (open) {
            return (
              <CauseDetail
                key={open.id}
                queue={queue}
                scan={scan}
                cause={open}
                axis={census.axis}
                actions={actionsFor(open)}
              />
            );
          }
          if (!openId && census.causes.length > 0) {
            return <CauseTable queue={queue} census={census} actionsFor={actionsFor} />;
          }
          if (scan.status === 'running' || query.isPlaceholderData)
            return <Loading>Reading the failures…</Loading>;
          return (
            <NoCause
              queue={queue}
              complete={scan.status === 'done' && !scan.error}
              sought={Boolean(openId)}
              hasOthers={census.causes.length > 0}
            />
          );
        }}
      </Loaded>
      {dialog}
    </>
  );
}

interface NoCauseProps {
  queue: Queue;
  complete: boolean;
  sought: boolean;
  hasOthers: boolean;
}

function NoCause({ queue, complete, sought, hasOthers }: NoCauseProps) {
  if (!complete) {
    return (
      <Placeholder icon={SearchX} title="Nothing found in the jobs that were read">
        <p>Scan again to read the rest.</p>
      </Placeholder>
    );
  }
  return (
    <Placeholder
      icon={hasOthers ? SearchX : CircleCheck}
      title={sought ? 'No job has this cause now' : 'No job is failed or retrying'}
    >
      {hasOthers && (
        <p>
          Jobs are still failing, and may be listed under a wider or narrower pattern.{' '}
          <Link href={links.causes(queue.id)}>See all causes</Link>
        </p>
      )}
      <Link href={links.audit({ queue: queue.id })}>See what was retried or removed</Link>
    </Placeholder>
  );
}
