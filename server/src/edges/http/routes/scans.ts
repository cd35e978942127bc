import { Readable } from 'node:stream';
import {
  Breakdown,
  BreakdownQuery,
  Causes,
  ExportQuery,
  Fields,
  FieldsQuery,
  FoundValues,
  limits,
  Scan,
  ScanJobs,
  ScanJobsQuery,
  ScanRequest,
} from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import { formats } from '../../../lib/formats.ts';
import { suggestFields } from '../../../features/scans/breakdown.ts';
import { exportMatches } from '../../../features/scans/export.ts';
import { readPage } from '../../../features/scans/pages.ts';
import { type Caller, toActor } from '../../../services/permissions/caller.ts';
import { contract, type Routes, whileConnected } from '../common/context.ts';

const params = z.object({ id: z.string() });

export const scanRoutes: Routes = (api, { inspector: { scans } }) => {
  const getScan = (request: { params: { id: string }; caller: Caller }) =>
    scans.get(request.params.id, request.caller);

  api.post(
    '/scans',
    {
      bodyLimit: limits.listBytes,
      ...contract('Start a search or a census of failures', Scan, { body: ScanRequest }),
    },
    async (request) => (await scans.start(request.body, request.caller)).summary,
  );

  api.get(
    '/scans/:id',
    contract('A scan’s progress', Scan, { params }),
    async (request) => (await getScan(request)).summary,
  );

  api.post(
    '/scans/:id/stop',
    contract('Stop a scan, keeping its matches so far', Scan, { params }),
    async (request) => {
      const scan = await getScan(request);
      await scan.stop(toActor(request.caller));
      return scan.summary;
    },
  );

  api.get(
    '/scans/:id/jobs',
    contract('A page of a scan’s matches', ScanJobs, { params, querystring: ScanJobsQuery }),
    async (request) => readPage(await getScan(request), request.query),
  );

  api.get(
    '/scans/:id/found',
    contract('Where each listed id or value was found', FoundValues, { params }),
    async (request) => (await getScan(request)).found,
  );

  api.get(
    '/scans/:id/causes',
    contract('The failures among the matches, by cause', Causes, { params }),
    async (request) => (await getScan(request)).census.causes,
  );

  api.get(
    '/scans/:id/fields',
    contract('Payload paths to break the matches down by', Fields, { params, querystring: FieldsQuery }),
    async (request) => suggestFields(await getScan(request), request.query.cause),
  );

  api.get(
    '/scans/:id/breakdown',
    contract('The matches by their name, or by the value at a payload path', Breakdown, {
      params,
      querystring: BreakdownQuery,
    }),
    (request, reply) =>
      scans.breakDown(request.params.id, request.caller, request.query, {
        follow: request.query.follow,
        signal: whileConnected(reply),
      }),
  );

  api.get(
    '/scans/:id/export',
    { schema: { summary: 'The matches as a file', params, querystring: ExportQuery } },
    async (request, reply) => {
      const { cause, format } = request.query;
      const scan = await getScan(request);
      // Once the file has begun, it is too late to refuse.
      scan.assertHasCause(cause);
      return reply
        .type(formats[format].mediaType)
        .header('content-disposition', `attachment; filename="jobs.${format}"`)
        .send(Readable.from(exportMatches(scan, request.query), { objectMode: false }));
    },
  );
};
