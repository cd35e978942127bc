import { History, HistoryQuery, Sparklines } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { contract, type Routes } from '../common/context.ts';

export const historyRoutes: Routes = (api, { inspector }) => {
  api.get(
    '/queues/:queue/history',
    contract('A queue’s depths, rates, verdicts and actions over time', History, {
      params: z.object({ queue: z.string() }),
      querystring: HistoryQuery,
    }),
    ({ caller, params, query }) => inspector.history.read(caller, params.queue, query),
  );

  api.get(
    '/sparklines',
    contract('Every queue’s backlog over the last 15 minutes', Sparklines),
    ({ caller }) => inspector.history.readSparklines(caller),
  );
};
