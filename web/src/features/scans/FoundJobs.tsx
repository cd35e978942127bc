import '../jobs/job-table.css';
import type { QueueLabel, ScanJobs } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { Link, useLocation } from 'wouter';
import { useHistoryState, useSearch } from 'wouter/use-browser-location';
import { useLive } from '../../api/live.ts';
import { exportUrl, type Findings, scanJobsQuery } from '../../api/scans.ts';
import { useQueryString, withChanges } from '../../lib/location.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { type Column, Line, Table } from '../../ui/Table.tsx';
import { JobDrawer } from '../jobs/JobDrawer.tsx';
import { StateBadge } from '../jobs/StateBadge.tsx';
import { formatError } from '../jobs/wording.ts';

type FoundJob = ScanJobs['jobs'][number];

const exportFormats = [
  { format: 'csv', label: 'CSV' },
  { format: 'jsonl', label: 'JSON Lines' },
] as const;

function buildColumns(queues: Map<string, QueueLabel>, jobs: FoundJob[]): Column<FoundJob>[] {
  const columns: Column<FoundJob>[] = [
    {
      name: 'job',
      header: 'Job',
      cell: (job) => (
        <>
          <DrawerLink job={job} />
          <Line className="muted">{job.name}</Line>
        </>
      ),
    },
    {
      name: 'place',
      header: queues.size > 1 ? 'Queue and state' : 'State',
      cell({ queue: id, state }) {
        const queue = queues.get(id);
        if (!queue) return state;
        return (
          <>
            {queues.size > 1 && <Line>{queue.name}</Line>}
            <StateBadge queue={queue} state={state} />
          </>
        );
      },
    },
    {
      name: 'error',
      header: 'Error',
      cell: (job) => <Line className="twice error-text">{formatError(job)}</Line>,
    },
    {
      name: 'payload',
      header: 'Payload',
      cell: ({ preview }) => <Line className="twice mono muted">{preview}</Line>,
    },
    {
      name: 'when',
      header: 'When',
      cell: ({ finishedAt, enqueuedAt }) => <Moment at={finishedAt ?? enqueuedAt} on="redis" />,
    },
  ];
  return columns.filter(({ name }) => name !== 'error' || jobs.some(formatError));
}

function DrawerLink({ job: { id, queue } }: { job: FoundJob }) {
  const [path] = useLocation();
  const view = useQueryString();
  const search = useSearch();
  const trail = useHistoryState<unknown>();
  return (
    <Link
      className="line mono strong"
      href={path + withChanges(search, { job: id, in: queue })}
      state={trail}
      title={id}
      aria-current={view.job === id && view.in === queue}
      data-open
    >
      {id}
    </Link>
  );
}

/** The jobs that a scan found, a page at a time. They open here, since leaving would end the scan. */
export function FoundJobs(findings: Findings) {
  const { scan } = findings;
  const { cursor, job: openId, in: openIn } = useQueryString();
  const query = useQuery(scanJobsQuery(findings, cursor));
  const openQueue = useLive(({ snapshot }) => snapshot?.queues.find(({ id }) => id === openIn));
  const queues = new Map(scan.groups.map(({ queue }) => [queue.id, queue]));

  return (
    <>
      <div className="cluster found-tools">
        <h2>Jobs</h2>
        {scan.status !== 'running' &&
          exportFormats.map(({ format, label }) => (
            <a key={format} className="button quiet" href={exportUrl(findings, format)} download>
              <Download /> Export {label}
            </a>
          ))}
        <Pager query={query} />
      </div>
      <Loaded query={query} what="the jobs">
        {({ jobs, movedOn }) => (
          <>
            {movedOn > 0 && (
              <Notice>
                Left out of this page: {plural(movedOn, 'job')} that moved or went after the scan.
              </Notice>
            )}
            {jobs.length > 0 && (
              <Table
                label="Jobs found"
                className="jobs found"
                columns={buildColumns(queues, jobs)}
                items={jobs}
                getKey={({ queue, ref }) => `${queue} ${ref}`}
                busy={query.isPlaceholderData}
              />
            )}
            {jobs.length + movedOn === 0 && <p className="muted">No jobs are on this page.</p>}
          </>
        )}
      </Loaded>
      {openId && openQueue && (
        <JobDrawer
          queue={openQueue}
          id={openId}
          rows={query.data?.jobs.filter(({ queue }) => queue === openIn) ?? []}
        />
      )}
    </>
  );
}
