import { createHash } from 'node:crypto';
import { decodeRef } from '@queue-inspector/shared/adapters';
import { Command, limits, Operation, type QueueLabel } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import type { Intent } from '../../services/ledger/ledger.ts';
import type { Caller } from './checks.ts';
import type { Order } from './order.ts';

export const actorOf = ({ id, ip, via, client }: Caller) => ({ id, ip, via, client });

const text = (length: number) =>
  z
    .string()
    .transform((value) => value.slice(0, length))
    .optional()
    .catch(undefined);

const list = z.array(z.unknown()).optional().catch(undefined);

/** As much of a command as can be read from input that may not be one. */
export const Attempt = z
  .object({
    queue: text(200),
    action: text(100),
    state: text(100),
    reason: text(limits.reasonCharacters),
    idempotencyKey: text(200),
    ids: list,
    refs: list,
  })
  .catch({});

const JobId = Command.shape.ids.unwrap().element;

function idInRef(ref: unknown): string | undefined {
  try {
    return decodeRef(String(ref)).id;
  } catch {
    return undefined;
  }
}

/** Those that can be read, and no more than a command may name. */
function namedJobIds({ ids, refs }: z.infer<typeof Attempt>): string[] {
  const named = (ids ?? refs ?? []).slice(0, limits.jobsPerCommand);
  return (ids ? named : named.map(idInRef)).flatMap((id) => JobId.safeParse(id).data ?? []);
}

export function attemptedIntent(
  caller: Caller,
  attempt: z.infer<typeof Attempt>,
  queue: QueueLabel | null,
): Intent {
  return {
    actor: actorOf(caller),
    action: attempt.action ?? 'unknown',
    queue,
    state: attempt.state ?? null,
    reason: attempt.reason?.trim() || null,
    settings: {},
    requested: (attempt.ids ?? attempt.refs)?.length ?? 0,
    jobIds: namedJobIds(attempt),
  };
}

/** Equal for two commands that ask for the same, whatever reason they give. */
function fingerprintOf(command: Command | undefined): string {
  const asked = { ...command, reason: undefined };
  return createHash('sha256').update(JSON.stringify(asked)).digest('base64url');
}

export const repeats = (input: unknown, earlier: { fingerprint: string | null }) =>
  earlier.fingerprint === fingerprintOf(Command.safeParse(input).data);

const RecordedSettings = Operation.shape.settings.strip();

export function intentOf(caller: Caller, { command, queue, subject }: Order): Intent {
  return {
    ...attemptedIntent(caller, { ...command, ids: undefined, refs: undefined }, queue.label),
    state: command.state ?? subject?.state ?? null,
    settings: RecordedSettings.parse({
      ...command,
      selection: subject?.selection,
      hasPayloads: command.payload !== undefined || undefined,
    }),
    // Jobs are added as they are counted; an action on the queue itself counts as one.
    requested: subject ? 0 : 1,
    idempotencyKey: command.idempotencyKey,
    fingerprint: fingerprintOf(command),
  };
}
