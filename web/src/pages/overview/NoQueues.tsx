import type { ConnectionStatus } from '@queue-inspector/shared/contracts';
import { Inbox, Unplug } from 'lucide-react';
import { Loading, Placeholder } from '../../ui/Placeholder.tsx';

export function NoQueues({ connections }: { connections: ConnectionStatus[] }) {
  const reachable = connections.filter(({ status }) => status === 'up');
  const pointElsewhere = (
    <>
      start the console with <code>REDIS_URL</code> or <code>--redis</code> set to the Redis and database
      number that your app uses.
    </>
  );

  if (reachable.length === 0) {
    return (
      <Placeholder icon={Unplug} title="Waiting for Redis">
        <p>Queues appear as soon as it answers. If the address is wrong, {pointElsewhere}</p>
      </Placeholder>
    );
  }
  if (reachable.some(({ discovering }) => discovering)) return <Loading>Looking for queues…</Loading>;
  return (
    <Placeholder icon={Inbox} title="No queues found">
      {reachable.map(({ name, address, searched }) => (
        <div key={name}>
          Looked in <code>{address}</code> for:
          <ul className="code searched">
            {searched.map((place) => (
              <li key={place}>{place}</li>
            ))}
          </ul>
        </div>
      ))}
      <p>A new queue appears here by itself. If you expected some already, {pointElsewhere}</p>
    </Placeholder>
  );
}
