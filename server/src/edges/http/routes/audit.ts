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
import { exportLedger } from '../../../services/ledger/export.ts';
import { contract, type Routes, whileConnected } from '../common/context.ts';

export const auditRoutes: Routes = (api, { inspector: { audit, ledgerChecks } }) => {
  api.get('/audit', contract('The ledger, newest first', AuditPage, { querystring: AuditQuery }), (request) =>
    audit.list({ ...request.query, scope: request.caller }),
  );

  api.get(
    '/audit/job',
    contract('What operators did to a job, newest first', JobHistory, { querystring: JobHistoryQuery }),
    (request) => audit.readJobHistory({ ...request.query, scope: request.caller }),
  );

  api.get(
    '/audit/export',
    {
      schema: { summary: 'The ledger as a file', querystring: AuditExportQuery },
    },
    async (request, reply) => {
      const query = { ...request.query, scope: request.caller };
      const { format } = query;
      const head = await audit.head();
      return reply
        .type(formats[format].mediaType)
        .header('content-disposition', `attachment; filename="audit-${head.seq}.${format}"`)
        .header('ledger-head', formatHead(head))
        .send(Readable.from(exportLedger(audit, query, head), { objectMode: false }));
    },
  );

  api.get(
    '/audit/verification',
    contract('Check the ledger’s hash chain', Verification, { querystring: VerificationQuery }),
    ({ query }, reply) =>
      ledgerChecks.verify(query.head, { follow: query.follow, signal: whileConnected(reply) }),
  );
};
