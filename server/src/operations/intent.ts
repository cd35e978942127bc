import { type Command, limits, type QueueLabel } from '@queue-inspector/shared/contracts';
import { z } from 'zod';
import type { Intent } from '../ledger/ledger.ts';
import type { Caller, Order } from './order.ts';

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
  };
}

const settingsOf = ({ graceMs, before, includeDelayed }: Command) => ({ graceMs, before, includeDelayed });

export function intentOf(caller: Caller, { command, queue, states }: Order): Intent {
  return {
    ...attemptedIntent(caller, command, queue.label),
    settings: settingsOf(command),
    // Jobs are added as they are counted; an action on the queue itself counts as one.
    requested: states.length === 0 ? 1 : 0,
    idempotencyKey: command.idempotencyKey,
  };
}
