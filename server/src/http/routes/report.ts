import { ReportQuery, ReportQueues } from '@queue-inspector/shared/contracts';
import { gatherEvidence } from '../../report/evidence.ts';
import { reportFileOf } from '../../report/file.ts';
import { answers, type Routes } from '../context.ts';

export const reportRoutes: Routes = (api, { core, signIns }, done) => {
  api.get(
    '/report',
    { schema: { summary: 'A post-mortem report, as one file', querystring: ReportQuery } },
    (request, reply) => {
      const evidence = gatherEvidence(core, request.query, signIns.callerOf(request).id);
      const { name, mediaType, text } = reportFileOf(evidence, request.query.format);
      return reply.type(mediaType).header('content-disposition', `attachment; filename="${name}"`).send(text);
    },
  );

  api.get(
    '/report/queues',
    {
      schema: {
        summary: 'The queues with a history, even those that are gone',
        response: answers(ReportQueues),
      },
    },
    () => ({ queues: core.history.queues() }),
  );

  done();
};
