import { useLive } from '../api/live.ts';
import { Notice } from '../ui/Notice.tsx';

export function Outages() {
  const offline = useLive(({ transport }) => transport === 'offline');
  const connections = useLive(({ snapshot }) => snapshot?.connections);

  if (offline) {
    return (
      <Notice tone="danger">
        <strong>The console does not answer.</strong> The numbers shown are stale. Check that it is running
        and reachable; this page reconnects by itself.
      </Notice>
    );
  }
  return connections?.map(({ name, status, address, error, warnings }) =>
    status === 'down' ? (
      <Notice key={name} tone="danger">
        <strong>Redis is down at {address}.</strong> The numbers shown are stale, and actions will fail until
        it is back. The console keeps trying.
        {error && <div className="mono">{error}</div>}
      </Notice>
    ) : (
      [...(error ? [`Some queues may be missing. ${error}`] : []), ...warnings].map((warning) => (
        <Notice key={name + warning} tone="warning">
          <strong>{address}:</strong> {warning}
        </Notice>
      ))
    ),
  );
}
