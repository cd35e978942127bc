import { ErrorBody } from '@queue-inspector/shared/contracts';
import type { FastifyReply, FastifySchema } from 'fastify';
import type { FastifyPluginCallbackZod } from 'fastify-type-provider-zod';
import type { z } from 'zod';
import type { Settings } from '../../../config/settings.ts';
import type { Inspector } from '../../../index.ts';
import type { Log } from '../../../lib/log.ts';
import type { SignIns } from './sign-ins.ts';

export interface Context {
  inspector: Inspector;
  settings: Settings;
  log: Log;
  signIns: SignIns;
}

/** Leaves out whatever would show a queue without being given the caller. */
type Guarded = Omit<
  Inspector,
  | 'registry'
  | 'sampler'
  | 'ledger'
  | 'audit'
  | 'administration'
  | 'examine'
  | 'trails'
  | 'jobTypes'
  | 'markers'
  | 'recordOnce'
> & {
  administration: Pick<Inspector['administration'], 'list' | 'removeUser' | 'revokeToken' | 'endSession'>;
  trails: Pick<Inspector['trails'], 'describeStore'>;
  jobTypes: Pick<Inspector['jobTypes'], 'read'>;
  markers: Omit<Inspector['markers'], 'listFor'>;
  sampler: Pick<Inspector['sampler'], 'current' | 'watch' | 'announceChange'>;
  audit: Pick<Inspector['audit'], 'get' | 'list' | 'head' | 'outcomes' | 'readJobHistory' | 'readPayloads'>;
};

export type Routes = (
  api: Parameters<FastifyPluginCallbackZod>[0],
  context: Omit<Context, 'inspector'> & { inspector: Guarded },
) => void;

/** A route's options: what it takes and returns, which is both checked and listed in the OpenAPI document. */
export function contract<Body extends z.ZodType, Inputs extends FastifySchema = object>(
  summary: string,
  returns: Body,
  takes = {} as Inputs,
) {
  return { schema: { summary, ...takes, response: { 200: returns, default: ErrorBody } } };
}

/** Aborts when the client has gone or has been answered. */
export function whileConnected(reply: FastifyReply): AbortSignal {
  const connected = new AbortController();
  if (reply.raw.closed) connected.abort();
  reply.raw.once('close', () => connected.abort());
  return connected.signal;
}
