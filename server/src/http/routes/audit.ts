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
import { formats } from '../../formats.ts';
import { Inquiries } from '../../inquiries.ts';
import { exportOf } from '../../ledger/export.ts';
import { answers, type Routes, whileConnected } from '../context.ts';

export const auditRoutes: Routes = (api, { core: { audit } }, done) => {
  const verifications = new Inquiries<Verification>(0);

  api.get(
    '/audit',
    {
      schema: { summary: 'The ledger, newest first', querystring: AuditQuery, response: answers(AuditPage) },
    },
    (request) => audit.list(request.query),
  );

  api.get(
    '/audit/job',
    {
      schema: {
        summary: 'What operators did to a job, newest first',
        querystring: JobHistoryQuery,
        response: answers(JobHistory),
      },
    },
    (request) => audit.historyOf(request.query),
  );

  api.get(
    '/audit/export',
    { schema: { summary: 'The ledger as a file', querystring: AuditExportQuery } },
    (request, reply) => {
      const { format } = request.query;
      const head = audit.head();
      return reply
        .type(formats[format].mediaType)
        .header('content-disposition', `attachment; filename="audit-${head.seq}.${format}"`)
        .header('ledger-head', formatHead(head))
        .send(Readable.from(exportOf(audit, request.query, head), { objectMode: false }));
    },
  );

  api.get(
    '/audit/verification',
    {
      schema: {
        summary: 'Check the ledger’s hash chain',
        querystring: VerificationQuery,
        response: answers(Verification),
      },
    },
    (request, reply) => {
      const { head, follow } = request.query;
      return verifications.ask(head ? formatHead(head) : '', () => audit.verify(head), {
        follow,
        signal: whileConnected(reply),
      });
    },
  );

  done();
};
