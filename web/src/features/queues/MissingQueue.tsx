import { SearchX } from 'lucide-react';
import { Link } from 'wouter';
import { useLive } from '../../api/live.ts';
import { links } from '../../lib/links.ts';
import { Page } from '../../ui/Page.tsx';
import { Loading, Placeholder } from '../../ui/Placeholder.tsx';

export function MissingQueue({ id }: { id: string }) {
  const searched = useLive(({ snapshot }) =>
    snapshot?.connections.every(({ status, discovering }) => status === 'up' && !discovering),
  );
  return (
    <Page title="Queue" parent={{ label: 'Queues', href: links.overview }}>
      {searched ? (
        <Placeholder icon={SearchX} title="This queue is not in Redis">
          <p>It may have been obliterated. If a producer creates it again, it appears here.</p>
          <Link href={links.audit({ queue: id })}>See what was done to it</Link>
        </Placeholder>
      ) : (
        <Loading>Looking for the queue…</Loading>
      )}
    </Page>
  );
}
