import type { Breakdown, Fields } from '@queue-inspector/shared/contracts';
import { addTo, commonest, shortCopyOf } from '../counts.ts';
import type { Inquiry } from '../inquiries.ts';
import { leavesOf, stepsOf, valuesAt } from './payload.ts';
import { countOf, rereadAll, rereadJobs } from './reread.ts';
import type { Scan } from './scan.ts';

const VALUES_TRACKED = 20_000;
const VALUES_SHOWN = 20;
const SAMPLE_SIZE = 200;
const SAMPLED_BYTES = 16 * 1024 * 1024;
const PATHS_TRACKED = 1000;
const FIELDS_OFFERED = 30;

/** Counts a scan's matches by the value at a payload path. */
export function breakdownOf(scan: Scan, cause: string | undefined, path: string): Inquiry<Breakdown> {
  const paths = [stepsOf(path)];
  const totals = { read: 0, absent: 0, movedOn: 0, approximate: false };
  let counts = new Map<string, number>();

  function count(payload: Buffer | null | undefined): void {
    const [value] = valuesAt(payload?.toString() ?? '', paths);
    totals.read += 1;
    if (value === undefined) return void (totals.absent += 1);
    addTo(counts, counts.has(value) ? value : shortCopyOf(value));
    if (counts.size <= VALUES_TRACKED) return;
    counts = new Map(commonest(counts, VALUES_TRACKED / 4));
    totals.approximate = true;
  }

  async function* steps() {
    await scan.ended();
    totals.approximate = scan.summary.status !== 'done';
    const total = countOf(scan, cause);
    for await (const { jobs } of rereadAll(scan, cause)) {
      for (const [, job] of jobs) {
        if (job) count(job.payload);
        else totals.movedOn += 1;
      }
      yield (totals.read + totals.movedOn) / total;
    }
  }

  return {
    steps: steps(),
    answer() {
      const values = commonest(counts, VALUES_SHOWN).map(([value, jobs]) => ({ value, count: jobs }));
      const listed = values.reduce((sum, value) => sum + value.count, 0);
      return { values, ...totals, other: totals.read - totals.absent - listed };
    },
  };
}

/** Payloads from all over the matches so far. */
async function* sampleOf(scan: Scan, cause: string | undefined): AsyncIterable<string> {
  const every = Math.max(Math.ceil(countOf(scan, cause) / SAMPLE_SIZE), 1);
  let [passed, bytes] = [0, 0];
  for await (const { place, targets } of scan.found(cause)) {
    // The place within each stretch shifts, so that jobs that take turns are all met.
    const some = targets.filter(() => ++passed % every === (Math.floor(passed / every) * 7919) % every);
    for await (const { jobs } of rereadJobs({ place, targets: some })) {
      for (const [, job] of jobs) {
        if (job?.payload) yield job.payload.toString();
        if ((bytes += job?.payload?.length ?? 0) > SAMPLED_BYTES) return;
      }
    }
  }
}

/** A value that most jobs share points at a culprit, unless all do: then it is as likely a constant. */
const tellingness = (share: number) => (share === 1 ? 0.3 : share);

export async function fieldsOf(scan: Scan, cause: string | undefined): Promise<Fields> {
  const byPath = new Map<string, Map<string, number>>();
  let sampled = 0;
  for await (const payload of sampleOf(scan, cause)) {
    sampled += 1;
    for (const [path, value] of leavesOf(payload)) {
      if (!byPath.has(path) && byPath.size < PATHS_TRACKED) byPath.set(path, new Map());
      const counts = byPath.get(path);
      if (counts) addTo(counts, shortCopyOf(value));
    }
  }
  const fields = [...byPath].flatMap(([path, counts]) =>
    commonest(counts, 1).map(([topValue, count]) => ({ path, topValue, topShare: count / sampled })),
  );
  fields.sort((a, b) => tellingness(b.topShare) - tellingness(a.topShare));
  return { sampled, fields: fields.slice(0, FIELDS_OFFERED) };
}
