import './causes.css';
import type { Cause, Queue, Scan } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { CircleCheck, SearchX } from 'lucide-react';
import { useEffect } from 'react';
import { Link } from 'wouter';
import { useLive } from '../../api/live.ts';
import { causesQuery } from '../../api/scans.ts';
import { useCommandDialog } from '../../features/commands/useCommandDialog.tsx';
import { MissingQueue } from '../../features/queues/MissingQueue.tsx';
import { QueueBadges } from '../../features/queues/QueueSummary.tsx';
import { Scanned } from '../../features/scans/Scanned.tsx';
import { SweepButtons } from '../../features/scans/SweepButtons.tsx';
import { links } from '../../lib/links.ts';
import { useQueryString } from '../../lib/location.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Page } from '../../ui/Page.tsx';
import { Loading, Placeholder } from '../../ui/Placeholder.tsx';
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
      <Scanned search={{ queue: id, failing: true }}>
        {(scan) => <CauseResults queue={queue} scan={scan} openId={cause} />}
      </Scanned>
    </Page>
  );
}

function CauseResults({ queue, scan, openId }: { queue: Queue; scan: Scan; openId: string | undefined }) {
  const query = useQuery(causesQuery(scan));
  const { ask, dialog } = useCommandDialog();
  const renderActions = ({ id, states, pattern }: Cause) => (
    <SweepButtons
      queue={queue}
      findings={{ scan, cause: id }}
      states={Object.keys(states)}
      selection={pattern}
      ask={ask}
    />
  );

  return (
    <>
      <Loaded query={query} what="the causes">
        {(grouped) => {
          const open = grouped.causes.find(({ id }) => id === openId);
          if (open) {
            return (
              <CauseDetail
                key={open.id}
                queue={queue}
                scan={scan}
                cause={open}
                axis={grouped.axis}
                actions={renderActions(open)}
              />
            );
          }
          if (!openId && grouped.causes.length > 0) {
            return <CauseTable queue={queue} grouped={grouped} renderActions={renderActions} />;
          }
          if (scan.status === 'running' || query.isPlaceholderData)
            return <Loading>Reading the failures…</Loading>;
          return (
            <NoCause
              queue={queue}
              complete={scan.status === 'done' && !scan.error}
              sought={Boolean(openId)}
              hasOthers={grouped.causes.length > 0}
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
