import { isDeepStrictEqual } from 'node:util';
import { encodePayload } from '@queue-inspector/shared/adapters';
import type { Detail } from '@queue-inspector/shared/contracts';
import type { JobMask } from './job-mask.ts';
import type { Redactor } from './redactor.ts';
import { maskTexts } from './rows.ts';

/** Options that say where and what a job is. They show beside it anyway. */
const IDENTITY = /^(?:class|queue|wrapped|jobId)$/;

function maskParts(job: Detail, stored: Buffer, mask: JobMask): Detail {
  const payload = mask.bytes(stored);
  const error = job.error && mask.text(job.error);
  const options = Object.entries(job.options).map(([key, value]) => [
    key,
    IDENTITY.test(key) ? value : mask.value(key, value),
  ]);
  const extras = job.extras?.map((extra) => {
    const bytes = Buffer.from(extra.text, extra.encoding);
    const masked = mask.bytes(bytes);
    const { payload: text, payloadEncoding: encoding } = encodePayload(masked);
    return masked === bytes ? extra : { ...extra, text, encoding };
  });
  return {
    ...job,
    ...maskTexts({ ...job, error: null }, mask),
    ...(payload !== stored && encodePayload(payload)),
    ...(extras && { extras }),
    error,
    stacktrace: job.stacktrace.map((trace) => mask.text(trace)),
    options: Object.fromEntries(options),
  };
}

/** Masks a job together with some lines of its log, so that a secret of either is hidden in both. */
export function maskDetail(
  job: Detail,
  lines: string[],
  redactor: Redactor,
): { job: Detail; lines: string[] } {
  const stored = Buffer.from(job.payload, job.payloadEncoding);
  const masked = redactor.mask(job.name, (mask) => ({
    job: maskParts(job, stored, mask),
    lines: lines.map((line) => mask.text(line)),
  }));
  if (job.problem === 'too-large') {
    masked.job.error &&= redactor.maskUnchecked(masked.job.error);
    masked.job.stacktrace = masked.job.stacktrace.map((trace) => redactor.maskUnchecked(trace));
  }
  const redacted = !isDeepStrictEqual(masked, { job: { ...job, preview: masked.job.preview }, lines });
  return { ...masked, job: { ...masked.job, redacted } };
}
