import type { Queue } from '@queue-inspector/shared/contracts';
import type { ReactNode } from 'react';
import { Link, Redirect, useRouter } from 'wouter';
import { usePathname, useSearch } from 'wouter/use-browser-location';
import { useLive } from '../api/live.ts';
import { QueueOrigin } from '../features/queues/QueueSummary.tsx';
import { links } from '../lib/links.ts';
import { useQueryString, withChanges } from '../lib/location.ts';
import { decodeOnce } from '../lib/query-string.ts';
import { Page } from '../ui/Page.tsx';
import { type Column, Table } from '../ui/Table.tsx';

/** The audit log filters by name itself, and a report takes several queues. */
const TAKES_QUEUE = /^\/(search|workers|schedules)$/;

/** Leads from an address that has a queue's name in place of its id to that queue, or offers the choice. */
export function NamedQueue({ children }: { children: ReactNode }) {
  const path = usePathname().slice(useRouter().base.length);
  const search = useSearch();
  const { queue: inQuery } = useQueryString();
  const [, inPath, rest = ''] = /^\/queues\/([^/]+)(.*)$/.exec(path) ?? [];
  const name = inPath ? decodeOnce(inPath) : TAKES_QUEUE.test(path) && inQuery;
  const queues = useLive(({ snapshot }) =>
    name && !snapshot?.queues.some(({ id }) => id === name) ? snapshot?.queues : undefined,
  );
  const named = queues?.filter((queue) => queue.name === name) ?? [];
  const toAddress = ({ id }: Queue) =>
    inPath ? links.queue(id) + rest + search : path + withChanges(search, { queue: id });

  const [first] = named;
  if (!first) return children;
  if (named.length === 1) return <Redirect to={toAddress(first)} replace />;

  const column: Column<Queue> = {
    name: 'queue',
    header: 'Queue',
    cell: (queue) => (
      <Link className="dotted" href={toAddress(queue)} data-open>
        <span className="strong">{queue.name}</span>
        <QueueOrigin queue={queue} />
      </Link>
    ),
  };
  return (
    <Page
      title={first.name}
      parent={{ label: 'Queues', href: links.overview }}
      summary="Several queues have this name. Choose the one you mean."
    >
      <Table
        label="Queues of this name"
        className="named"
        columns={[column]}
        items={named}
        getKey={toAddress}
      />
    </Page>
  );
}
