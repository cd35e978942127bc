import type {
  QueueAddress,
  Reader,
  ScannedJob,
  ScannedSlice,
  ScanOptions,
  Scheduler,
} from '@queue-inspector/shared/adapters';
import { isLarge } from '../../lib/offload.ts';
import { readContents } from './contents.ts';
import { maskAnyError, maskAnyScanned } from './large-jobs.ts';
import type { Redactor } from './redactor.ts';

const FIRST_CHECKS = 4;
const MOST_CHECKS = 100;

/**
 * Scans, and reads the payloads of the jobs whose errors will be shown. A slice goes out in parts, so that the
 * caller has seen the first job of a kind before it is asked about most of the others.
 */
export function maskedScanner(reader: Reader, redactor: Redactor, scheduler: Scheduler): Reader['scan'] {
  async function check(queue: QueueAddress, raw: Map<ScannedJob, string>): Promise<void> {
    await scheduler.run('scan', async () => {
      for await (const [job, contents] of readContents(reader, queue, [...raw.keys()], ({ id, version }) => ({
        id,
        version,
      }))) {
        if (!contents) continue;
        job.error = await maskAnyError(redactor, contents, raw.get(job));
        job.isErrorUnchecked = false;
      }
    });
  }

  async function* inParts({ queue, jobs }: ScannedSlice, { willShow }: ScanOptions) {
    let [from, most] = [0, FIRST_CHECKS];
    const raw = new Map<ScannedJob, string>();
    for (const [index, job] of jobs.entries()) {
      const { error } = job;
      if (isLarge(job.payload)) await maskAnyScanned(redactor, job);
      else redactor.maskScanned(job);
      if (job.isErrorUnchecked && (willShow?.(job) ?? true)) raw.set(job, error);
      if (raw.size < most) continue;
      await check(queue, raw);
      yield { queue, jobs: jobs.slice(from, (from = index + 1)) };
      raw.clear();
      most = Math.min(4 * most, MOST_CHECKS);
    }
    if (raw.size > 0) await check(queue, raw);
    yield { queue, jobs: from === 0 ? jobs : jobs.slice(from) };
  }

  return async function* scan(queues, options) {
    const { state, payloads } = options;
    for await (const slice of reader.scan(queues, { state, payloads })) yield* inParts(slice, options);
  };
}
