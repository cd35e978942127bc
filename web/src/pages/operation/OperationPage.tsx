import './operation.css';
import { verbs } from '@queue-inspector/shared/backends';
import {
  type Actor,
  describeRateLimit,
  describeSkips,
  DISCARD_COPIES,
  hasNotRun,
  type Operation,
  toStartTime,
} from '@queue-inspector/shared/contracts';
import {
  capitalize,
  formatCount,
  formatExactDuration,
  formatPercent,
  plural,
} from '@queue-inspector/shared/wording';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Square } from 'lucide-react';
import { Link } from 'wouter';
import { operationQuery, stopOperation } from '../../api/operations.ts';
import { isAction, namesState, namesView } from '../../features/actions/traits.ts';
import { Progress } from '../../features/operations/Progress.tsx';
import {
  describeCap,
  describeCounts,
  describeFailedParts,
  describeGrace,
  statusTones,
  formatTitle,
  touchesJobs,
} from '../../features/operations/wording.ts';
import { usePermits, useSession } from '../../features/session/session.ts';
import { links } from '../../lib/links.ts';
import { formatDuration } from '../../lib/time.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Loaded } from '../../ui/Loaded.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { notify } from '../../ui/Toasts.tsx';
import { FollowUps } from './FollowUps.tsx';
import { Outcomes } from './Outcomes.tsx';
import { Parts } from './Parts.tsx';
import { PayloadVersions } from './PayloadVersions.tsx';
import { PendingRequest } from './PendingRequest.tsx';
import { RetryResults } from './RetryResults.tsx';

const statusNotes: Partial<Record<Operation['status'], string>> = {
  running: 'It runs in the console, and carries on if you close this tab.',
  stopped: 'It was stopped part way, and did nothing to the jobs it had not reached.',
  rejected: 'The request was rejected, and nothing was changed.',
  expired: 'Nobody approved the request in time, and nothing was changed.',
  interrupted:
    'The console stopped while this was running. Nothing is replayed: check the queue before you go on.',
};

const describeActor = ({ id, ip, via, client }: Actor) =>
  `${id}${ip ? ` from ${ip}` : ''}, via ${via}${client ? ` (${client})` : ''}`;

export default function OperationPage({ id }: { id: string }) {
  const query = useQuery(operationQuery(id));
  const { data } = query;
  return (
    <Page
      title={data ? formatTitle(data) : 'Operation'}
      parent={{ label: 'Audit log', href: links.audit() }}
      badges={data && <Badge tone={statusTones[data.status]}>{data.status}</Badge>}
      summary={data?.settings.selection}
      actions={data?.status === 'running' && <StopButton operation={data} />}
    >
      <Loaded query={query} what="the operation">
        {(operation) => (
          <>
            {operation.status === 'pending' ? (
              <PendingRequest operation={operation} />
            ) : (
              <Result operation={operation} />
            )}
            {operation.action === 'retry' && operation.counts.applied > 0 && (
              <RetryResults operation={operation} />
            )}
            <FollowUps operation={operation} />
            {operation.parts && operation.parts.length > 0 && <Parts parts={operation.parts} />}
            <Circumstances operation={operation} />
            {operation.settings.hasPayloads && operation.status !== 'denied' && (
              <PayloadVersions key={operation.status} id={id} />
            )}
            {touchesJobs(operation) && !hasNotRun(operation) && <Outcomes operation={operation} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function StopButton({ operation: { id, action, actor } }: { operation: Operation }) {
  const [permits, { user }] = [usePermits(), useSession()];
  const stopping = useMutation({
    mutationFn: () => stopOperation(id),
    onError: (error) => notify('danger', 'It could not be stopped', error.message),
  });
  // Whoever may pause a queue may halt any work on it, and whoever may retry their own retry.
  if (!permits(action === 'retry' && actor.id === user.id ? 'retry' : 'pause')) return null;
  return (
    <button className="button danger" disabled={stopping.isPending} onClick={() => stopping.mutate()}>
      <Square /> Stop
    </button>
  );
}

function Result({ operation }: { operation: Operation }) {
  const { status, error, skips, counts } = operation;
  const note = error?.message ?? operation.note ?? statusNotes[status];
  const failedParts = describeFailedParts(operation);
  return (
    <>
      {note && <Notice tone={statusTones[status]}>{note}</Notice>}
      {failedParts && <Notice tone="danger">{failedParts} The table below says why.</Notice>}
      <section className="panel operation-result" aria-label="Result">
        <h2>{describeCounts(operation)}</h2>
        {touchesJobs(operation) && counts.requested > 0 && !hasNotRun(operation) && (
          <Progress operation={operation} />
        )}
        {describeSkips(skips).map((skip) => (
          <p key={skip}>{skip}</p>
        ))}
        {status !== 'running' && counts.unknown > 0 && (
          <p>Unknown means that Redis never confirmed the change. Look at the queue to see what happened.</p>
        )}
      </section>
    </>
  );
}

/** How it stands to the operation that it names. An undo may name an undo, which it then continues. */
function useRelation({ action, settings: { operation: id = '' } }: Operation): string {
  const { data: earlier } = useQuery({ ...operationQuery(id), enabled: action === 'undo' && id !== '' });
  if (action === DISCARD_COPIES) return 'Copies of';
  if (action === 'resume') return 'Lifts';
  return action === 'undo' && earlier?.action !== 'undo' ? 'Undoes' : 'Continues';
}

function Circumstances({ operation }: { operation: Operation }) {
  const { action, at, finishedAt, actor, stoppedBy, queue, state, reason, settings, approval } = operation;
  const decision = approval?.decision;
  const relation = useRelation(operation);
  return (
    <section className="panel operation-circumstances" aria-label="Circumstances">
      <Facts
        facts={{
          Queue: queue && (
            <Link href={links.queue(queue.id, { state: state ?? undefined })}>{queue.name}</Link>
          ),
          'Part of': settings.parent && (
            <Link href={links.operation(settings.parent)}>An operation across queues</Link>
          ),
          'Job state': namesState(action) && state,
          'While viewing': namesView(action) && state && `${state} jobs`,
          ...(settings.target !== undefined && {
            [isAction(action) ? capitalize(verbs[action].subject) : 'Target']: settings.target,
          }),
          'Job name': settings.name,
          Delay: settings.delayMs !== undefined && formatDuration(settings.delayMs),
          Attempts: settings.resetAttempts ? 'Reset' : settings.maxAttempts,
          Concurrency: settings.concurrency !== undefined && capitalize(describeCap(settings.concurrency)),
          'Rate limit':
            settings.rateLimit !== undefined &&
            (settings.rateLimit ? describeRateLimit(settings.rateLimit) : 'None'),
          Until: settings.until !== undefined && <Moment at={settings.until} show="exact" />,
          'Due at': settings.runAt !== undefined && <Moment at={settings.runAt} show="exact" />,
          'Spread over': settings.spreadMs ? formatExactDuration(settings.spreadMs) : null,
          'Events kept':
            settings.keepEvents !== undefined && `The newest ${formatCount(settings.keepEvents)}`,
          By: describeActor(actor),
          [approval ? 'Asked' : 'Started']: <Moment at={at} show="exact" />,
          [operation.status === 'rejected' ? 'Rejected' : 'Approved']: decision && (
            <>
              <Moment at={decision.at} show="exact" /> by {describeActor(decision.by)}
              {decision.reason && `: ${decision.reason}`}
            </>
          ),
          Took:
            finishedAt !== null &&
            !hasNotRun(operation) &&
            formatDuration(finishedAt - toStartTime(operation)),
          'Stopped by': stoppedBy && describeActor(stoppedBy),
          'Grace window': settings.graceMs !== undefined && describeGrace(settings.graceMs),
          'Delayed jobs': settings.includeDelayed && 'Included',
          'Jobs that may have run': settings.includeUnknown && 'Included',
          'Nothing newer than': settings.before !== undefined && <Moment at={settings.before} show="exact" />,
          'Tried first': settings.canary !== undefined && plural(settings.canary, 'job'),
          'May fail': settings.tolerance ? formatPercent(settings.tolerance) : null,
          Rate: settings.ratePerSecond !== undefined && `At most ${settings.ratePerSecond} a second`,
          Speed: settings.fullSpeed && 'Full, whatever else Redis has to do',
          Copies: settings.keepCopy === false && 'Declined',
          [relation]: settings.operation && (
            <Link href={links.operation(settings.operation)}>An earlier operation</Link>
          ),
          Reason: reason,
        }}
      />
    </section>
  );
}
