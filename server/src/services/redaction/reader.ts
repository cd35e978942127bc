import type {
  Contents,
  RetryResult,
  JobError,
  QueueAddress,
  Reader,
  Sample,
  Scheduler,
} from '@queue-inspector/shared/adapters';
import { ErrorMasker } from './errors.ts';
import { maskAnyDetail, maskAnyScanned } from './large-jobs.ts';
import type { Redactor } from './redactor.ts';
import { maskPreview, RowMasker } from './rows.ts';
import { RunMasker } from './runs.ts';
import { maskedScanner } from './scans.ts';

/** No member can be left out, so a new one does not compile until it is masked or knowingly passed on. */
type EveryMember = { [Name in keyof Required<Reader>]: Reader[Name] };

/** A reader returns the very same objects while nothing changes, and its callers rely on that. */
function onceEach<Value extends object>(change: (value: Value, queue: QueueAddress) => Promise<Value>) {
  const changed = new WeakMap<Value, Value>();
  return async (value: Value, queue: QueueAddress) => {
    const result = changed.get(value) ?? (await change(value, queue));
    changed.set(value, result);
    return result;
  };
}

/**
 * All that shows jobs reads through this, and so does search, which therefore cannot probe what is masked.
 * It masks even a job that cannot match, or the time that a search takes would tell what a secret holds.
 */
export function redacting(reader: Reader, redactor: Redactor, scheduler: Scheduler): EveryMember {
  const { recount, selection, copies, track, schedules, logs, runs } = reader;
  const rows = new RowMasker(reader, redactor);
  const errors = new ErrorMasker(reader, redactor, scheduler);

  const runMasker = new RunMasker(reader, redactor, scheduler);

  async function maskEach<Item extends JobError | RetryResult>(items: Item[], queue: QueueAddress) {
    const failures = items.flatMap(({ id, version, error }) =>
      error === undefined ? [] : { id, version, error },
    );
    const masked = (await errors.mask(queue, failures)).reverse();
    return items.map((item) => (item.error === undefined ? item : { ...item, error: masked.pop() }));
  }

  const maskAll = <Job extends Contents>(jobs: (Job | null)[]) =>
    Promise.all(jobs.map(async (job) => job && maskAnyScanned(redactor, job)));
  const maskErrors = onceEach<JobError[]>(maskEach);
  const maskSample = onceEach<Sample>(async (read, queue) => ({
    ...read,
    errors: await maskErrors(read.errors, queue),
  }));

  return {
    // These hold names, ids and figures, and nothing of a payload or an error.
    searched: reader.searched,
    whyLeftOut: reader.whyLeftOut,
    listed: reader.listed,
    discover: (tools) => reader.discover(tools),
    unavailableFor: reader.unavailableFor,
    selection: selection && { inspect: selection.inspect, select: selection.select },
    workers: reader.workers,
    flows: reader.flows,
    groups: reader.groups,
    statistics: reader.statistics,
    memory: reader.memory,
    sharedRecords: reader.sharedRecords,

    // A copy is only ever stored and written back, so it must stay as it is.
    copies: copies && { copy: copies.copy, inspectCopies: copies.inspectCopies },

    sample: (queue, since) => reader.sample(queue, since).then((read) => read && maskSample(read, queue)),
    recount:
      recount && ((queue, since) => recount(queue, since).then((read) => read && maskSample(read, queue))),
    schedules:
      schedules &&
      (async (queues) => {
        const found = await schedules(queues);
        const masked = found.schedules.map((each) => ({
          ...each,
          preview: redactor.mask(each.jobName, (mask) => maskPreview(each.preview, mask)),
        }));
        return { ...found, schedules: masked };
      }),
    logs:
      logs &&
      (async (queue, id, from) => {
        const [page, first] = await Promise.all([
          logs(queue, id, from),
          from > 0 ? logs(queue, id, 0) : undefined,
        ]);
        if (page.lines.length === 0) return page;
        const job = await reader.detail(queue, { id });
        // Without its job, nothing says what the lines may quote.
        if (!job) return { lines: [], total: 0, next: null };
        const { lines } = await maskAnyDetail(redactor, job, [...(first?.lines ?? []), ...page.lines]);
        return { ...page, lines: lines.slice(-page.lines.length) };
      }),
    async page(queue, request) {
      const page = await reader.page(queue, request);
      return { ...page, jobs: await rows.mask(queue, page.jobs) };
    },
    async *find(queues, id) {
      for await (const finding of reader.find(queues, id)) {
        const matches = finding.matches.map(async (match) => {
          const masked = await rows.mask(match.queue, [match.job]);
          return masked.map((job) => ({ ...match, job }));
        });
        yield { ...finding, matches: (await Promise.all(matches)).flat() };
      }
    },
    async detail(queue, target) {
      const job = await reader.detail(queue, target, (payload, name) =>
        redactor.mask(name, (mask) => mask.bytes(payload)),
      );
      const log = job?.logLines ? await logs?.(queue, job.id, 0) : undefined;
      return job && (await maskAnyDetail(redactor, job, log?.lines ?? [])).job;
    },
    runs:
      runs &&
      ((queue, cursor) => {
        const feed = runs(queue, cursor);
        return {
          ...feed,
          async take() {
            const batches = await feed.take();
            for (const batch of batches) await runMasker.mask(queue, batch.runs);
            return batches;
          },
        };
      }),
    scan: maskedScanner(reader, redactor, scheduler),
    track:
      track &&
      (async (queue, followed, mark) => {
        const tracker = await track(queue, followed, mark);
        return {
          mark: tracker.mark,
          keepUp: () => tracker.keepUp(),
          async *look(ids) {
            for await (const reports of tracker.look(ids)) yield await maskEach(reports, queue);
          },
        };
      }),
    reread: async (queue, options, targets) => maskAll(await reader.reread(queue, options, targets)),
    contents: async (queue, targets) => maskAll(await reader.contents(queue, targets)),
    async rows(queue, state, targets) {
      const read = await reader.rows(queue, state, targets);
      const masked = await rows.mask(
        queue,
        read.filter((row) => row !== null),
      );
      return read.map((row) => row && (masked.shift() ?? null));
    },
  };
}
