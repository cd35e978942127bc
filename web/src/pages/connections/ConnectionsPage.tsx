import { useLive } from '../../api/live.ts';
import { Page } from '../../ui/Page.tsx';
import { Loading } from '../../ui/Placeholder.tsx';
import { ConnectionPanel } from './ConnectionPanel.tsx';

export default function ConnectionsPage() {
  const connections = useLive(({ snapshot }) => snapshot?.connections);
  return (
    <Page title="Connections" summary="The Redis servers that hold your queues.">
      {connections?.map((connection) => (
        <ConnectionPanel key={connection.name} connection={connection} />
      )) ?? <Loading>Loading connections…</Loading>}
    </Page>
  );
}
