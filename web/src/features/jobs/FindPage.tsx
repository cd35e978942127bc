import './jobs.css';
import type { Matches } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { Link, Redirect, useRouter } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import { matchesQuery } from '../../api/jobs.ts';
import { links } from '../../ui/links.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { useQueryString } from '../../ui/location.ts';
import { Moment } from '../../ui/Moment.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder } from '../../ui/Placeholder.tsx';
import { Searching } from '../../ui/Searching.tsx';
import { type Column, Line, Table } from '../../ui/Table.tsx';
import { MissingJob } from '../audit/MissingJob.tsx';
import { QueueOrigin } from '../queues/QueueSummary.tsx';
import { jobIdInPath } from './jobLink.ts';
import { StateBadge } from './StateBadge.tsx';
import { errorOf } from './wording.ts';

type Match = Matches['matches'][number];

const drawerOf = ({ queue, job }: Match) => links.queue(queue.id, { state: job.state, job: job.id });

const columns: Column<Match>[] = [
  {
    name: 'queue',
    header: 'Queue',
    cell: (match) => (
      <>
        <Link className="line strong" href={drawerOf(match)} data-open>
          {match.queue.name}
        </Link>
        <p className="dotted muted">
          <QueueOrigin queue={match.queue} />
        </p>
      </>
    ),
  },
  {
    name: 'state',
    header: 'State',
    cell: ({ queue, job }) => <StateBadge queue={queue} state={job.state} problem={job.problem} />,
  },
  {
    name: 'summary',
    header: 'Job',
    cell: ({ job }) => (
      <>
        <Line>{job.name}</Line>
        <Line className="mono muted">{errorOf(job) ?? job.preview}</Line>
      </>
    ),
  },
  { name: 'enqueued', header: 'Enqueued', cell: ({ job }) => <Moment at={job.enqueuedAt} on="redis" /> },
];

export default function FindPage() {
  const idInPath = jobIdInPath(usePathname(), useRouter().base);
  const { id = idInPath } = useQueryString();
  const query = useQuery({ ...matchesQuery(id), enabled: id !== '' });

  return (
    <Page title={id ? `Job ${id}` : 'Find a job'} parent={{ label: 'Queues', href: links.overview }}>
      {id ? (
        <Loaded query={query} what="matching jobs">
          {(found) => <Choice id={id} {...found} />}
        </Loaded>
      ) : (
        <Placeholder icon={Search} title="Which job?">
          <p>Type its id into the field at the top, and every queue is searched.</p>
        </Placeholder>
      )}
    </Page>
  );
}

function Choice({ id, matches, complete, progress }: Matches & { id: string }) {
  const [first] = matches;
  if (first && matches.length === 1 && complete) return <Redirect to={drawerOf(first)} replace />;

  return (
    <>
      {progress !== undefined && <Searching progress={progress}>Searching every queue</Searching>}
      {first && !complete && progress === undefined && (
        <Notice tone="warning">Some queues could not be searched, so the job may also be elsewhere.</Notice>
      )}
      {first ? (
        <>
          {matches.length > 1 && <p>Ids are unique only within a queue. Choose the job you mean.</p>}
          <Table
            label="Matching jobs"
            className="matches"
            columns={columns}
            items={matches}
            keyOf={drawerOf}
          />
        </>
      ) : (
        progress === undefined && (
          <MissingJob
            id={id}
            title={complete ? 'No job with this id was found' : 'Some queues could not be searched'}
            guess={
              complete
                ? 'It may have finished and been discarded, or somebody may have removed it.'
                : 'The job may be in one of them. Reload to search again.'
            }
          >
            <Link href={links.audit({ jobId: id })}>Look for it in the audit log</Link>
          </MissingJob>
        )
      )}
    </>
  );
}
