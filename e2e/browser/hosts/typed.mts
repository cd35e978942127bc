import { createServer, type IncomingMessage } from 'node:http';
import { createInspector } from 'queue-inspector';

const inspector = await createInspector({
  redis: 'redis://localhost:6379',
  authenticate: (request: IncomingMessage) =>
    request.headers.cookie ? { id: 'ada', role: 'operator' } : null,
});
createServer(inspector.handler);
await inspector.close();

// @ts-expect-error There is no such role.
await createInspector({ authenticate: () => ({ id: 'ada', role: 'root' }) });
