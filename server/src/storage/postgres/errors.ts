import { InspectorError } from '@queue-inspector/shared/contracts';
import { DatabaseError } from 'pg';

/** The codes that tell of the server, its disk or our rights there, and not of a mistake in a statement. */
const OUTAGE = /^(08|28|3D|53|57|58|25006|25P03|42501|55P03)/;

/** Anyone may be shown this, even before they are signed in, so only `why` may name an address or a user. */
export class DatabaseUnavailable extends InspectorError {
  readonly why: string;

  constructor(shown: string, why = shown) {
    super(
      'ledger_unavailable',
      `The console’s database is not available (${shown}), so no action can start.`,
    );
    this.why = why;
  }
}

/** In place of a message that names a user, a database or an address. */
const REFUSED = 'it has refused the console; the `doctor` command says why';

const socketFaults: Record<string, string> = {
  ECONNREFUSED: 'it refuses connections',
  ECONNRESET: 'the connection was cut',
  ENOTFOUND: 'its host name is unknown',
};

/** Leaves out the driver's own error, whose details can quote a row. */
export function explain(error: unknown): Error {
  if (error instanceof DatabaseUnavailable) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  if (error instanceof DatabaseError)
    return OUTAGE.test(code ?? '')
      ? new DatabaseUnavailable(message.includes('"') || code === '42501' ? REFUSED : message, message)
      : Object.assign(new Error(message), { code });
  if (code) return new DatabaseUnavailable(socketFaults[code] ?? code);
  return new DatabaseUnavailable(/timeout/i.test(message) ? 'it does not answer' : message);
}
