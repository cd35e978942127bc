import type { Groups, Queue } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { groupsQuery } from '../../api/queue-details.ts';
import { links } from '../../lib/links.ts';
import { useQueryString } from '../../lib/location.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Pager } from '../../ui/Pager.tsx';
import { Section } from '../../ui/Section.tsx';
import { type Column, Table } from '../../ui/Table.tsx';
import { useIdleRefresh } from '../../ui/useIdleRefresh.ts';

const buildColumns = ({ id }: Queue): Column<Groups['groups'][number]>[] => [
  {
    name: 'group',
    header: 'Group',
    cell: ({ name }) => (
      <Link href={links.queue(id, { state: 'aggregating', group: name })} data-open>
        {name}
      </Link>
    ),
  },
  { name: 'size', header: 'Holds', cell: ({ size }) => plural(size, 'job') },
];

export function GroupList({ queue }: { queue: Queue }) {
  const query = useQuery(groupsQuery(queue.id, useQueryString().cursor));
  const table = useIdleRefresh(query);

  return (
    <Section title="Groups">
      <Loaded query={query} what="the groups">
        {({ groups }) =>
          groups.length > 0 ? (
            <Table
              label="Groups"
              className="groups"
              columns={buildColumns(queue)}
              items={groups}
              getKey={({ name }) => name}
              busy={query.isPlaceholderData}
              ref={table}
            />
          ) : (
            <p className="panel muted">No groups. One appears while its jobs wait to be aggregated.</p>
          )
        }
      </Loaded>
      <Pager query={query} />
    </Section>
  );
}
