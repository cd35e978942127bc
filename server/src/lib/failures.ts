import { type Failure, InspectorError } from '@queue-inspector/shared/contracts';
import type { Log } from './log.ts';

const isDiskFault = (error: unknown): boolean =>
  error instanceof Error &&
  (('code' in error && /^(SQLITE_(FULL|IOERR)|ENOSPC)/.test(String(error.code))) || isDiskFault(error.cause));

/** What may be shown of an error. One we did not foresee is logged, and its text stays out of the answer. */
export function toFailure(error: unknown, log: Log): Failure {
  if (error instanceof InspectorError) return { code: error.code, message: error.message };
  log.error({ err: error }, 'Unexpected failure');
  if (isDiskFault(error))
    return {
      code: 'ledger_unavailable',
      message: 'The data folder cannot be written. Its disk may be full.',
    };
  return { code: 'internal', message: 'Something went wrong in the console. Its log has the details.' };
}
