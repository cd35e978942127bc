import { Readable } from 'node:stream';
import {
  AuditExportQuery,
  AuditPage,
  AuditQuery,
  formatHead,
  JobHistory,
  JobHistoryQuery,
  Verification,
  VerificationQuery,
} from '@queue-inspector/shared/contracts';
import { formats } from '../../../lib/formats.ts';
import { SharedQueries } from '../../../services/tasks/shared-queries.ts';
import { exportOf } from '../../../services/ledger/export.ts';
import { MINUTE } from '../../../lib/time.ts';
import { responses, type Routes, whileConnected } from '../context.ts';

export const auditRoutes: Routes = (api, { inspector: { audit, verifyLedger } }, done) => {
  const verifications = new SharedQueries<Verification>(MINUTE);

  api.get(
    '/audit',
    {
      schema: {
        summary: 'The ledger, newest first',
        querystring: AuditQuery,
        response: responses(AuditPage),
      },
    },
    (request) => audit.list({ ...request.query, scope: request.caller }),
  );

  api.get(
    '/audit/job',
    {
      schema: {
        summary: 'What operators did to a job, newest first',
        querystring: JobHistoryQuery,
        response: responses(JobHistory),
      },
    },
    (request) => audit.historyOf({ ...request.query, scope: request.caller }),
  );

  api.get(
    '/audit/export',
    {
      schema: { summary: 'The ledger as a file', querystring: AuditExportQuery },
    },
    (request, reply) => {
      const query = { ...request.query, scope: request.caller };
      const { format } = query;
      const head = audit.head();
      return reply
        .type(formats[format].mediaType)
        .header('content-disposition', `attachment; filename="audit-${head.seq}.${format}"`)
        .header('ledger-head', formatHead(head))
        .send(Readable.from(exportOf(audit, query, head), { objectMode: false }));
    },
  );

  api.get(
    '/audit/verification',
    {
      schema: {
        summary: 'Check the ledger’s hash chain',
        querystring: VerificationQuery,
        response: responses(Verification),
      },
    },
    async (request, reply) => {
      const { head, follow } = request.query;
      const key = head ? formatHead(head) : '';
      const answer = await verifications.ask(key, () => verifyLedger(head), {
        follow,
        signal: whileConnected(reply),
      });
      // The file may change at any moment, so an answer is given only once.
      if (answer.progress === undefined) verifications.forget(key);
      return answer;
    },
  );

  done();
};
