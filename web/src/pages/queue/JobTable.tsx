import '../../features/jobs/job-table.css';
import type { Row } from '@queue-inspector/shared/contracts';
import type { ReactNode, Ref } from 'react';
import { Link, useLocation } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { describeAttempts, formatError, problems } from '../../features/jobs/wording.ts';
import { formatBytes } from '../../lib/format.ts';
import { useQueryString } from '../../lib/location.ts';
import { toQueryString } from '../../lib/query-string.ts';
import { Badge } from '../../ui/Badge.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { type Column, Line, Table } from '../../ui/Table.tsx';
import type { Selection } from './selection.ts';

const NOTABLE_BYTES = 100_000;

interface Props {
  label: string;
  jobs: Row[];
  busy: boolean;
  /** Null when there is nothing this user could do with a selection. */
  selection: Selection | null;
  onToggle: (refs: string[]) => void;
  ref: Ref<HTMLTableElement>;
}

/** A column is left out when no row on the page has anything for it. */
const columns: (Column<Row> & { needs?: keyof Row })[] = [
  {
    name: 'job',
    header: 'Job',
    cell: ({ id, name }) => (
      <>
        <DrawerLink id={id} className="line mono strong" title={id} data-open>
          {id}
        </DrawerLink>
        <Line className="muted">{name}</Line>
      </>
    ),
  },
  {
    name: 'group',
    header: 'Group',
    needs: 'group',
    cell: ({ state, group }) => group !== undefined && <GroupLink state={state} group={group} />,
  },
  {
    name: 'error',
    header: 'Error',
    needs: 'error',
    cell: (job) => (
      <>
        <Line className="error-text twice">{formatError(job)}</Line>
        <Line className="mono muted">{job.stackLine}</Line>
      </>
    ),
  },
  {
    name: 'payload',
    header: 'Payload',
    cell: ({ problem, preview, payloadBytes }) => (
      <div className="line twice mono muted" title={problem ? problems[problem].meaning : preview}>
        {problem && <Badge tone="warning">{problems[problem].label}</Badge>}{' '}
        {payloadBytes >= NOTABLE_BYTES && <Badge>{formatBytes(payloadBytes)}</Badge>} {preview}
      </div>
    ),
  },
  { name: 'attempts', header: 'Attempts', cell: describeAttempts },
  {
    name: 'enqueued',
    header: 'Enqueued',
    needs: 'enqueuedAt',
    cell: ({ enqueuedAt }) => <Moment at={enqueuedAt} on="redis" />,
  },
  {
    name: 'due',
    header: 'Due',
    needs: 'runAt',
    cell: ({ runAt }) => runAt !== null && <Moment at={runAt} on="redis" show="due" />,
  },
  {
    name: 'finished',
    header: 'Finished',
    needs: 'finishedAt',
    cell: ({ finishedAt }) => <Moment at={finishedAt} on="redis" />,
  },
  {
    name: 'details',
    header: <span className="visually-hidden">Details</span>,
    // The id opens the drawer too, so the keyboard needs no second stop.
    cell: ({ id }) => (
      <DrawerLink id={id} className="button quiet" tabIndex={-1}>
        Details
      </DrawerLink>
    ),
  },
];

function DrawerLink({
  id,
  ...props
}: {
  id: string;
  className: string;
  title?: string;
  tabIndex?: number;
  children: ReactNode;
}) {
  const [path] = useLocation();
  const view = useQueryString();
  const trail = useHistoryState<unknown>();
  return (
    <Link
      href={path + toQueryString({ ...view, job: id })}
      state={trail}
      aria-current={view.job === id}
      {...props}
    />
  );
}

function GroupLink({ state, group }: { state: string; group: string }) {
  const [path] = useLocation();
  return (
    <Link className="line" title={group} href={path + toQueryString({ state, group })}>
      {group}
    </Link>
  );
}

function tickColumn(jobs: Row[], selection: Selection, onToggle: Props['onToggle']): Column<Row> {
  const tick = (label: string, refs: string[]) => {
    const ticked = refs.filter((ref) => selection.has(ref)).length;
    return (
      <label>
        <input
          type="checkbox"
          checked={ticked === refs.length}
          ref={(box) => {
            if (box) box.indeterminate = ticked > 0 && ticked < refs.length;
          }}
          onChange={() => onToggle(refs)}
        />
        <span className="visually-hidden">{label}</span>
      </label>
    );
  };
  const pageRefs = jobs.map(({ ref }) => ref);
  return {
    name: 'tick',
    header: tick('Select all on this page', pageRefs),
    cell: ({ id, ref }) => tick(`Select job ${id}`, [ref]),
  };
}

export function JobTable({ jobs, selection, onToggle, ...table }: Props) {
  const filled = columns.filter(({ needs }) => !needs || jobs.some((job) => (job[needs] ?? null) !== null));
  return (
    <Table
      className="jobs"
      columns={selection ? [tickColumn(jobs, selection, onToggle), ...filled] : filled}
      items={jobs}
      getKey={({ ref }) => ref}
      {...table}
    />
  );
}
