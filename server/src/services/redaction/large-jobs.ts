import type { Contents } from '@queue-inspector/shared/adapters';
import type { Detail } from '@queue-inspector/shared/contracts';
import type { RedactionSettings } from '../../config/redaction.ts';
import { isLarge, offloaded } from '../../lib/offload.ts';
import { maskDetail } from './detail.ts';
import { Redactor } from './redactor.ts';

// Masking that goes to another thread where the payload is large.

function withOwnRedactor<Args extends unknown[], Result>(
  name: string,
  mask: (redactor: Redactor, ...args: Args) => Result,
) {
  const maskApart = offloaded(name, (settings: RedactionSettings, args: Args) => {
    const redactor = new Redactor(settings);
    return { result: mask(redactor, ...args), quoted: redactor.listQuoted() };
  });
  return async (redactor: Redactor, payload: { length: number } | null | undefined, ...args: Args) => {
    if (!isLarge(payload)) return mask(redactor, ...args);
    const { result, quoted } = await maskApart(redactor.settings, args);
    redactor.noteQuoted(quoted);
    return result;
  };
}

const detail = withOwnRedactor('mask detail', (redactor, job: Detail, lines: string[]) =>
  maskDetail(job, lines, redactor),
);
const error = withOwnRedactor('mask error', (redactor, job: Contents, text?: string) =>
  redactor.maskError(job, text),
);
const scanned = withOwnRedactor('mask scanned', (redactor, job: Contents) => redactor.maskScanned(job));

export const maskAnyDetail = (redactor: Redactor, job: Detail, lines: string[]) =>
  detail(redactor, job.payload, job, lines);

export const maskAnyError = (redactor: Redactor, job: Contents, text?: string) =>
  error(redactor, job.payload, job, text);

/** In place. */
export const maskAnyScanned = async <Job extends Contents>(redactor: Redactor, job: Job): Promise<Job> =>
  Object.assign(job, await scanned(redactor, job.payload, job));
