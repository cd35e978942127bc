import { History, HistoryQuery, Sparklines } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { sparklinesFor } from '../../../services/permissions/scoped-views.ts';
import { answers, type Routes } from '../context.ts';
import { requireQueue } from '../gate.ts';

export const historyRoutes: Routes = (api, { inspector, signIns }, done) => {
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
      const id = await requireQueue(inspector, signIns.callerOf(request), request.params.queue);
      return inspector.history.read(id, request.query, inspector.registry.known(id)?.label);
    },
  );

  api.get(
    '/sparklines',
    {
      config: { scoping: 'by-handler' },
      schema: { summary: 'Every queue’s backlog over the last 15 minutes', response: answers(Sparklines) },
    },
    (request) =>
      sparklinesFor(signIns.callerOf(request), inspector.history.sparklines(), inspector.history.queues()),
  );

  done();
};
