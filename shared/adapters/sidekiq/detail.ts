import type { Detail } from '../../contracts/index.ts';
import type { Mask } from '../ports/index.ts';
import { encodePayload, timelineOf } from '../text.ts';
import { framesOf } from './backtrace.ts';
import { extrasOf, tagsOf } from './extras.ts';
import { textOf, timeOf } from './job.ts';
import { payloadOf, type Sighting, toRow } from './rows.ts';

/** Fields that the drawer shows in a place of their own. */
const shownElsewhere = /^(jid|args|error_(message|class|backtrace)|(created|enqueued|failed|retried)_at)$/;

export function toDetail(sighting: Sighting, mask: Mask = (payload) => payload): Detail {
  const { job = {} } = sighting;
  const row = toRow(sighting);
  const frames = framesOf(job);
  const payload = row.problem === 'too-large' ? Buffer.alloc(0) : payloadOf(sighting);
  const isOption = (name: string) => (name === 'tags' ? !tagsOf(job) : !shownElsewhere.test(name));
  return {
    ...row,
    ...encodePayload(payload),
    extras: extrasOf(job, payload, mask),
    error: textOf(job.error_message),
    stacktrace: frames.length > 0 ? [frames.join('\n')] : [],
    options: Object.fromEntries(Object.entries(job).filter(([name]) => isOption(name))),
    timeline: timelineOf([
      ['createdAt', 'Created', timeOf(job.created_at)],
      ['enqueuedAt', 'Last enqueued', timeOf(job.enqueued_at)],
      ['startedAt', 'Started', sighting.state === 'active' ? sighting.startedAt : null],
      ['failedAt', 'First failed', timeOf(job.failed_at)],
      ['retriedAt', 'Last failed', timeOf(job.retried_at)],
      ['nextRunAt', 'Due', row.runAt],
      ['diedAt', 'Died', row.finishedAt],
    ]),
  };
}
