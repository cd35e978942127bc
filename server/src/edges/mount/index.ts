import { forward, refuse, type HostRequest } from './forward.ts';
import { ConsoleThread } from './thread.ts';
import type * as Public from './types.d.ts';

// This is all that runs on the host's own thread, so it imports no library.

export const createInspector: typeof Public.createInspector = async ({ authenticate, ...settings } = {}) => {
  if (authenticate !== undefined && typeof authenticate !== 'function')
    throw new TypeError('authenticate: must be a function.');
  const thread = await ConsoleThread.start(settings);

  return {
    handler(request, response) {
      if ('hijack' in response) response.hijack();
      const [incoming, outgoing] = [
        'raw' in request ? request.raw : request,
        'raw' in response ? response.raw : response,
      ];
      async function handle(): Promise<void> {
        const user = await authenticate?.(request as never);
        const { address } = thread;
        if (!address) return refuse(outgoing, 503, 'The console is not running.');
        forward({ host: request as HostRequest, incoming, outgoing, user: user || undefined }, address);
      }
      handle().catch((error: unknown) => {
        console.error('Queue Inspector could not take a request:', error);
        refuse(outgoing, 500, 'The application could not say who you are. Its log has the details.');
      });
    },
    close: () => thread.close(),
  };
};
