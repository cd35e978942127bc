import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** With a write on its way to Redis, with its reply on the way back, or at the console's next command. */
export const moments = ['request', 'reply', 'next'];

/** Only writing scripts carry a deadline. */
const isWrite = (bytes) => bytes.includes('"deadline":');

/** A loopback relay in front of Redis, which can hold the traffic at an exact point of a sweep. */
export async function startProxy(redis) {
  const sockets = new Set();
  let trap;
  let onWrite;

  function spring() {
    const { strike } = trap;
    trap = undefined;
    return strike();
  }

  function onRequest(bytes, client) {
    if (onWrite && isWrite(bytes)) onWrite = void onWrite();
    if (trap?.isDue) return spring();
    if (!trap || !isWrite(bytes) || --trap.write > 0) return undefined;
    if (trap.moment === 'request') return spring();
    trap.writer = client;
  }

  function onReply(bytes, client) {
    // Redis has not run a script that it asks for the text of.
    if (trap?.writer !== client || bytes.includes('-NOSCRIPT')) return undefined;
    if (trap.moment === 'reply') return spring();
    trap.isDue = true;
  }

  function relay(from, to, inspect) {
    let inOrder = Promise.resolve();
    sockets.add(from);
    from.on('error', () => {});
    from.on('data', (bytes) => {
      const held = inspect(bytes);
      inOrder = inOrder.then(() => held).then(() => void to.write(bytes));
    });
    from.on('close', () => {
      sockets.delete(from);
      inOrder = inOrder.then(() => void to.end());
    });
  }

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ ...redis.connection, noDelay: true });
    relay(client, upstream, (bytes) => onRequest(bytes, client));
    relay(upstream, client, (bytes) => onReply(bytes, client));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function cut() {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `redis://127.0.0.1:${server.address().port}`,
    cut,
    /** Calls `strike` at that moment of the `write`th write from now, and holds the bytes until it resolves. */
    arm: ({ write, moment }, strike) => void (trap = { write, moment, strike }),
    onNextWrite: (listener) => void (onWrite = listener),
    disarm: () => void (trap = undefined),
    close() {
      server.close();
      cut();
    },
  };
}
