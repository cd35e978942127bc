import { randomBytes } from 'node:crypto';
import { encodePayload } from '@queue-inspector/shared/adapters';
import {
  type Command,
  describeOversize,
  InspectorError,
  limits,
  type Payloads,
} from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import type { Redactor } from '../../services/redaction/redactor.ts';
import { MASK } from '../../services/redaction/spans.ts';
import type { Batch } from '../../storage/job-sets/job-sets.ts';
import { invalid } from './checks.ts';
import type { Order } from './order.ts';

export function payloadOf({ payload, payloadEncoding = 'utf8' }: Command): Buffer | undefined {
  if (payload === undefined) return undefined;
  const isWhole = payloadEncoding === 'utf8' ? payload.isWellFormed() : z.base64().safeParse(payload).success;
  if (!isWhole) throw invalid(`\`payload\` is not valid ${payloadEncoding}.`);
  const bytes = Buffer.from(payload, payloadEncoding);
  if (bytes.length > limits.editedBytes) throw invalid(describeOversize(bytes.length));
  return bytes;
}

/** Shaped like a Sidekiq jid, and never a whole number, which BullMQ refuses as an id. */
export const newJobId = () => `a${randomBytes(12).toString('hex').slice(1)}`;

/** What to record before a job is added with this payload, or retried with it in place of its own. */
export async function versionsOf(
  { command, queue }: Order,
  payload: Buffer,
  batch: Batch | undefined,
  redactor: Redactor,
): Promise<Payloads> {
  const target = batch?.jobs.find(({ skipReason }) => !skipReason);
  const job =
    command.action === 'retry' && target ? await queue.unmasked.detail(queue.address, target) : null;
  // The ledger is for ever and for every viewer, so it gets the masked text.
  if (!job)
    return redactor.mask(command.name ?? '', (mask) => ({
      before: null,
      after: encodePayload(mask.bytes(payload)),
    }));

  const stored = Buffer.from(job.payload, job.payloadEncoding);
  if (job.payloadBytes > limits.editedBytes)
    throw new InspectorError('conflict', 'That payload is too large to edit, since the ledger keeps it.');
  if (payload.includes(MASK) && !stored.includes(MASK))
    throw invalid(
      `The payload holds ${MASK}, which would replace a secret. Reveal the job first, or type the real value.`,
    );
  return redactor.mask(job.name, (mask) => {
    mask.text(job.error ?? '');
    return { before: encodePayload(mask.bytes(stored)), after: encodePayload(mask.bytes(payload)) };
  });
}
