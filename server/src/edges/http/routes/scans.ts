import { Readable } from 'node:stream';
import {
  Breakdown,
  BreakdownQuery,
  Causes,
  ExportQuery,
  Fields,
  FieldsQuery,
  Scan,
  ScanJobs,
  ScanJobsQuery,
  ScanRequest,
} from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { formats } from '../../../lib/formats.ts';
import { fieldsOf } from '../../../features/scans/breakdown.ts';
import { exportOf } from '../../../features/scans/export.ts';
import { pageOf } from '../../../features/scans/pages.ts';
import { responses, type Routes, whileConnected } from '../context.ts';

const params = z.object({ id: z.string() });

export const scanRoutes: Routes = (api, { inspector: { scans } }, done) => {
  api.post(
    '/scans',
    {
      schema: {
        summary: 'Start a search or a census of failures',
        body: ScanRequest,
        response: responses(Scan),
      },
    },
    async (request) => (await scans.start(request.body, request.caller)).summary,
  );

  api.get(
    '/scans/:id',
    { schema: { summary: 'A scan’s progress', params, response: responses(Scan) } },
    (request) => scans.get(request.params.id).summary,
  );

  api.post(
    '/scans/:id/stop',
    { schema: { summary: 'Stop a scan, keeping its matches so far', params, response: responses(Scan) } },
    async (request) => {
      const scan = scans.get(request.params.id);
      await scan.stop();
      return scan.summary;
    },
  );

  api.get(
    '/scans/:id/jobs',
    {
      schema: {
        summary: 'A page of a scan’s matches',
        params,
        querystring: ScanJobsQuery,
        response: responses(ScanJobs),
      },
    },
    (request) => pageOf(scans.get(request.params.id), request.query),
  );

  api.get(
    '/scans/:id/causes',
    { schema: { summary: 'The failures among the matches, by cause', params, response: responses(Causes) } },
    (request) => scans.get(request.params.id).census.causes,
  );

  api.get(
    '/scans/:id/fields',
    {
      schema: {
        summary: 'Payload paths to break the matches down by',
        params,
        querystring: FieldsQuery,
        response: responses(Fields),
      },
    },
    (request) => fieldsOf(scans.get(request.params.id), request.query.cause),
  );

  api.get(
    '/scans/:id/breakdown',
    {
      schema: {
        summary: 'The matches by the value at a payload path',
        params,
        querystring: BreakdownQuery,
        response: responses(Breakdown),
      },
    },
    (request, reply) => scans.breakdown(request.params.id, request.query, whileConnected(reply)),
  );

  api.get(
    '/scans/:id/export',
    { schema: { summary: 'The matches as a file', params, querystring: ExportQuery } },
    (request, reply) => {
      const { cause, format } = request.query;
      const scan = scans.get(request.params.id);
      // Once the file has begun, it is too late to refuse.
      scan.requireCause(cause);
      return reply
        .type(formats[format].mediaType)
        .header('content-disposition', `attachment; filename="jobs.${format}"`)
        .send(Readable.from(exportOf(scan, request.query), { objectMode: false }));
    },
  );

  done();
};
