import type { Detail } from '../../contracts/index.ts';
import type { Mask } from '../ports/index.ts';
import { encodePayload, buildTimeline } from '../common/text.ts';
import { decodeFrames } from './backtrace.ts';
import { toExtras, joinTags } from './extras.ts';
import { asText, asTime } from './job.ts';
import { extractPayload, type FoundJob, toRow } from './rows.ts';

/** Fields that the drawer shows in a place of their own. */
const shownElsewhere = /^(jid|args|error_(message|class|backtrace)|(created|enqueued|failed|retried)_at)$/;

export function toDetail(foundJob: FoundJob, mask: Mask = (payload) => payload): Detail {
  const { job = {} } = foundJob;
  const row = toRow(foundJob);
  const frames = decodeFrames(job);
  const payload = row.problem === 'too-large' ? Buffer.alloc(0) : extractPayload(foundJob);
  const isOption = (name: string) => (name === 'tags' ? !joinTags(job) : !shownElsewhere.test(name));
  return {
    ...row,
    ...encodePayload(payload),
    extras: toExtras(job, payload, mask),
    error: asText(job.error_message),
    stacktrace: frames.length > 0 ? [frames.join('\n')] : [],
    options: Object.fromEntries(Object.entries(job).filter(([name]) => isOption(name))),
    timeline: buildTimeline([
      ['createdAt', 'Created', asTime(job.created_at)],
      ['enqueuedAt', 'Last enqueued', asTime(job.enqueued_at)],
      ['startedAt', 'Started', foundJob.state === 'active' ? foundJob.startedAt : null],
      ['failedAt', 'First failed', asTime(job.failed_at)],
      ['retriedAt', 'Last failed', asTime(job.retried_at)],
      ['nextRunAt', 'Due', row.runAt],
      ['diedAt', 'Died', row.finishedAt],
    ]),
  };
}
