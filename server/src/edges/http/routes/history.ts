import { History, HistoryQuery, Sparklines } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { responses, type Routes } from '../context.ts';

export const historyRoutes: Routes = (api, { inspector }, done) => {
  api.get(
    '/queues/:queue/history',
    {
      schema: {
        summary: 'A queue’s depths, rates, verdicts and actions over time',
        params: z.object({ queue: z.string() }),
        querystring: HistoryQuery,
        response: responses(History),
      },
    },
    ({ caller, params, query }) => inspector.history.read(caller, params.queue, query),
  );

  api.get(
    '/sparklines',
    {
      schema: { summary: 'Every queue’s backlog over the last 15 minutes', response: responses(Sparklines) },
    },
    ({ caller }) => inspector.history.readSparklines(caller),
  );

  done();
};
