import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback relay that adds a round trip's time, half on each way. */
export async function startFarRedis(redis, roundTripMs = 20) {
  const sockets = new Set();
  function relay(from, to) {
    sockets.add(from);
    from.on('error', () => {});
    from.on('data', (bytes) => setTimeout(() => to.write(bytes), roundTripMs / 2));
    from.on('close', () => setTimeout(() => to.end(), roundTripMs / 2));
  }
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ ...redis.connection, noDelay: true });
    relay(client, upstream);
    relay(upstream, client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    for (const socket of sockets) socket.destroy();
  }
  return { url: `redis://127.0.0.1:${server.address().port}`, cut, close: () => (server.close(), cut()) };
}
