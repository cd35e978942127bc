import { History, HistoryQuery, Sparklines } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { sparklinesFor } from '../../../services/permissions/scoped-views.ts';
import { answers, type Routes } from '../context.ts';
import { requireQueue } from '../gate.ts';

export const historyRoutes: Routes = (api, { core, signIns }, done) => {
  api.get(
    '/queues/:queue/history',
    {
      schema: {
        summary: 'A queue’s depths, rates, verdicts and actions over time',
        params: z.object({ queue: z.string() }),
        querystring: HistoryQuery,
        response: answers(History),
      },
    },
    async (request) => {
      const id = await requireQueue(core, signIns.callerOf(request), request.params.queue);
      return core.history.read(id, request.query, core.catalog.known(id)?.label);
    },
  );

  api.get(
    '/sparklines',
    {
      config: { scoping: 'by-handler' },
      schema: { summary: 'Every queue’s backlog over the last 15 minutes', response: answers(Sparklines) },
    },
    (request) => sparklinesFor(signIns.callerOf(request), core.history.sparklines(), core.history.queues()),
  );

  done();
};
