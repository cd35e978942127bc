import { History, HistoryQuery, Sparklines } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { sparklinesFor } from '../../../services/permissions/scoped-views.ts';
import { responses, type Routes } from '../context.ts';
import { requireQueue } from '../gate.ts';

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
    async (request) => {
      const id = await requireQueue(inspector, request.caller, request.params.queue);
      return inspector.history.read(id, request.query, inspector.registry.known(id)?.label);
    },
  );

  api.get(
    '/sparklines',
    {
      config: { scoping: 'by-handler' },
      schema: { summary: 'Every queue’s backlog over the last 15 minutes', response: responses(Sparklines) },
    },
    (request) => sparklinesFor(request.caller, inspector.history.sparklines(), inspector.history.queues()),
  );

  done();
};
