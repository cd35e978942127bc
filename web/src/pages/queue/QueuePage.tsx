import './queue.css';
import { counters, findManifest, findState } from '@queue-inspector/shared/backends';
import type { Queue } from '@queue-inspector/shared/contracts';
import { capitalize } from '@queue-inspector/shared/wording';
import { ChartLine, Gauge, ScrollText, Shapes } from 'lucide-react';
import { Link, Redirect } from 'wouter';
import { useLive } from '../../api/live.ts';
import { MuteSummary, UnmuteButton } from '../../features/mutes/Muted.tsx';
import { formatStateCount, pickOpeningState, pickStateTone } from '../../features/queues/health.ts';
import { MissingQueue } from '../../features/queues/MissingQueue.tsx';
import {
  QueueAges,
  QueueBadges,
  QueueCapacity,
  QueueOrigin,
  QueueVerdict,
} from '../../features/queues/QueueSummary.tsx';
import { SlowType } from '../../features/queues/SlowType.tsx';
import { TopError } from '../../features/queues/TopError.tsx';
import { links } from '../../lib/links.ts';
import { useQueryString } from '../../lib/location.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Unavailable } from '../../ui/Unavailable.tsx';
import { JobBrowser } from './JobBrowser.tsx';
import { QueueActions } from './QueueActions.tsx';
import { QueueNotes } from './QueueNotes.tsx';
import { ScanLinks } from './ScanLinks.tsx';

const parent = { label: 'Queues', href: links.overview };

export default function QueuePage({ id }: { id: string }) {
  const { state: stateName = '', job, group = '' } = useQueryString();
  const queue = useLive(({ snapshot }) => snapshot?.queues.find((queue) => queue.id === id));
  if (!queue) return <MissingQueue id={id} />;

  // The state goes into the address, so that the view stays put when the counts change.
  const state = findState(findManifest(queue), stateName);
  if (!state) return <Redirect to={links.queue(id, { state: pickOpeningState(queue), job })} replace />;

  return (
    <Page
      title={queue.name}
      parent={parent}
      badges={<QueueBadges queue={queue} />}
      summary={
        <div className="queue-summary">
          <QueueVerdict queue={queue} />
          <SlowType queue={queue} />
          <TopError queue={queue} />
          <p className="dotted">
            <QueueOrigin queue={queue} />
            <QueueCapacity queue={queue} />
            <QueueAges queue={queue} />
          </p>
        </div>
      }
      actions={
        <>
          <ScanLinks queue={queue} state={state.name} />
          <Link className="button quiet" href={links.history(id)}>
            <ChartLine /> History
          </Link>
          <Link className="button quiet" href={links.jobTypes(id)}>
            <Shapes /> Job types
          </Link>
          <Link className="button quiet" href={links.details(id)} aria-label="Queue details">
            <Gauge /> Details
          </Link>
          <Link className="button quiet" href={links.audit({ queue: queue.name })}>
            <ScrollText /> Audit log
          </Link>
          <QueueActions queue={queue} state={state.name} />
        </>
      }
    >
      {queue.readOnlyReason && <Notice tone="info">{queue.readOnlyReason}</Notice>}
      {queue.warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      {queue.mute && (
        <Notice action={<UnmuteButton queueId={id} />}>
          <MuteSummary mute={queue.mute} />
        </Notice>
      )}
      <QueueNotes queueId={id} />
      <StateTabs queue={queue} current={state.name} />
      <JobBrowser key={`${state.name}/${group}`} queue={queue} state={state} />
    </Page>
  );
}

function StateTabs({ queue, current }: { queue: Queue; current: string }) {
  const { states, unavailable } = findManifest(queue);
  return (
    <nav className="state-tabs" aria-label="States" data-stale={queue.stale}>
      {states.map(({ name, label }) => {
        const count = queue.states[name];
        return (
          <Link key={name} href={links.queue(queue.id, { state: name })} aria-current={name === current}>
            {label}{' '}
            <b data-tone={count ? pickStateTone(queue, name) : 'neutral'} data-empty={!count}>
              {count === undefined ? '?' : formatStateCount(queue, name)}
            </b>
          </Link>
        );
      })}
      {counters
        .filter((counter) => unavailable[counter])
        .map((counter) => (
          <Unavailable key={counter} reason={unavailable[counter]}>
            {capitalize(counter)} n/a
          </Unavailable>
        ))}
    </nav>
  );
}
