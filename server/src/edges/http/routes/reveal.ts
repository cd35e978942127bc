import { Reveal, Revealed } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { contract, type Routes } from '../common/context.ts';

export const revealRoutes: Routes = (api, { inspector }) => {
  api.post(
    '/queues/:queue/job/reveal',
    {
      config: { action: 'reveal' },
      ...contract('One job with its secrets, for an admin; recorded in the ledger', Revealed, {
        params: z.object({ queue: z.string() }),
        body: Reveal,
      }),
    },
    (request) => inspector.reveal(request.caller, request.params.queue, request.body),
  );
};
