import './job-history.css';
import { type JobHistory as History, skipReasons } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { jobHistoryQuery } from '../../api/audit.ts';
import { links } from '../../lib/links.ts';
import { Moment } from '../../ui/Moment.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { findTraits } from '../actions/traits.ts';
import { formatPastTense, formatVerb } from '../operations/wording.ts';
import { DrawerSection } from './DrawerSection.tsx';

type JobEvent = History['events'][number];

interface Props {
  id: string;
  /** Without one, every queue that has had a job with this id. */
  queueId?: string;
}

function describe({ operation, job }: JobEvent): string {
  const verb = formatVerb(operation);
  if (operation.status === 'denied') return `${verb} refused, asked`;
  if (job.outcome === 'skipped') return `${verb} skipped,`;
  if (job.outcome === 'unknown') return `${verb}, outcome unknown,`;
  if (findTraits(operation.action)?.deletesJobs && operation.action !== 'remove')
    return `Removed (${operation.action})`;
  const past = formatPastTense(operation) ?? verb;
  return operation.settings.hasPayloads && operation.action === 'retry'
    ? `${past} with an edited payload`
    : past;
}

/** What operators did to a job, which may be gone. Nothing is shown if nobody touched it. */
export function JobHistory({ id, queueId }: Props) {
  const { data, error } = useQuery(jobHistoryQuery(id, queueId));
  if (error) return <Notice tone="warning">Could not load what operators did to it. {error.message}</Notice>;
  if (!data?.events.length) return null;

  return (
    <DrawerSection
      title="Operator actions"
      tools={data.nextCursor && <Link href={links.audit({ jobId: id, queue: queueId })}>See them all</Link>}
    >
      <ol className="job-history">
        {data.events.map((event, index) => (
          <Event key={index} event={event} namesQueue={!queueId} />
        ))}
      </ol>
    </DrawerSection>
  );
}

function Event({ event, namesQueue }: { event: JobEvent; namesQueue: boolean }) {
  const { operation, job, at } = event;
  const place = `${findTraits(operation.action)?.jobs === 'new' ? 'into' : 'was in'} ${job.state}`;
  const note = job.reason ? skipReasons[job.reason] : job.detail;
  // A refused command never looked at the job.
  const facts = operation.status === 'denied' ? [operation.error?.message] : [place, note];
  return (
    <li>
      <p>
        <Link className="strong" href={links.operation(operation.id)}>
          {describe(event)} by <bdi>{operation.actor.id}</bdi>
        </Link>
        {namesQueue && operation.queue && (
          <>
            {' '}
            in <bdi>{operation.queue.name}</bdi>,
          </>
        )}{' '}
        <Moment at={at} />
      </p>
      <p className="muted">
        <Moment at={at} show="exact" /> · {facts.filter(Boolean).join(' · ')}
      </p>
      {operation.reason && <q>{operation.reason}</q>}
    </li>
  );
}
