import { ReportQuery, ReportQueues } from '@queue-inspector/shared/contracts';
import { canAccess } from '../../../services/permissions/scope.ts';
import { gatherEvidence } from '../../../features/reports/evidence.ts';
import { buildReportFile } from '../../../features/reports/file.ts';
import { addResults } from '../../../features/reports/results.ts';
import { responses, type Routes } from '../context.ts';
import { requireQueue } from '../gate.ts';

export const reportRoutes: Routes = (api, { inspector }, done) => {
  api.get(
    '/report',
    {
      config: { scoping: 'by-handler' },
      schema: { summary: 'A post-mortem report, as one file', querystring: ReportQuery },
    },
    async (request, reply) => {
      const caller = request.caller;
      const ids = new Set<string>();
      for (const asked of request.query.queue) ids.add(await requireQueue(inspector, caller, asked));
      const evidence = gatherEvidence(inspector, { ...request.query, queue: [...ids] }, caller.id);
      await addResults(evidence, inspector.operations);
      const { name, mediaType, text } = buildReportFile(evidence, request.query.format);
      return reply.type(mediaType).header('content-disposition', `attachment; filename="${name}"`).send(text);
    },
  );

  api.get(
    '/report/queues',
    {
      config: { scoping: 'by-handler' },
      schema: {
        summary: 'The queues with a history, even those that are gone',
        response: responses(ReportQueues),
      },
    },
    (request) => {
      const caller = request.caller;
      return { queues: inspector.history.queues().filter((queue) => canAccess(caller, queue)) };
    },
  );

  done();
};
