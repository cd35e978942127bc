import { ReportQuery, ReportQueues } from '@queue-inspector/shared/contracts';
import { contract, type Routes } from '../common/context.ts';

export const reportRoutes: Routes = (api, { inspector }) => {
  api.get(
    '/report',
    { schema: { summary: 'A post-mortem report, as one file', querystring: ReportQuery } },
    async (request, reply) => {
      const { name, mediaType, text } = await inspector.buildReport(request.caller, request.query);
      return reply.type(mediaType).header('content-disposition', `attachment; filename="${name}"`).send(text);
    },
  );

  api.get(
    '/report/queues',
    contract('The queues with a history, even those that are gone', ReportQueues),
    async ({ caller }) => ({ queues: await inspector.history.listQueues(caller) }),
  );
};
