import { Reveal, Revealed } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { contract, type Routes } from '../common/context.ts';
import { sendJob } from '../common/large-job.ts';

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
    async ({ caller, params, body }, reply) =>
      sendJob(reply, await inspector.reveal(caller, params.queue, body)),
  );
};
