import { TaskMessage } from '../../../shared/adapters/asynq/schema.ts';
import { toBuffer } from '../../support/recording.ts';
import type { Keys } from '../recorded/application.ts';
import type { Clock } from '../recorded/clock.ts';

type Parts = Keys[number]['parts'];

const NANOSECONDS = 1_000_000_000n;

export function retime(keys: Keys, clock: Clock): Keys {
  const inWholeSeconds: Clock = (seconds) => Math.floor(clock(seconds));
  const retimed = keys.map((entry) =>
    entry.type === 'hash' ? { ...entry, parts: retimeTask(entry.parts, inWholeSeconds) } : entry,
  );
  return retimed.map((entry) => {
    if (entry.type !== 'zset') return entry;
    const scoreOf = (score: string, id: string) =>
      entry.key.endsWith(':completed')
        ? expiryOf(retimed, entry.key.replace(/completed$/, `t:${id}`))
        : inWholeSeconds(Number(score));
    const parts = entry.parts as string[];
    return {
      ...entry,
      parts: parts.map((part, at) => (at % 2 ? part : `${scoreOf(part, parts[at + 1] ?? '')}`)),
    };
  });
}

function retimeTask(parts: Parts, clock: Clock): Parts {
  return parts.map((part, at) => {
    const field = at % 2 ? parts[at - 1] : undefined;
    if (field === 'pending_since') return `${BigInt(clock(Number(part) / 1e9)) * NANOSECONDS}`;
    if (field !== 'msg') return part;

    const message = decode(part);
    for (const time of ['lastFailedAt', 'completedAt']) message[time] &&= clock(message[time]);
    return { base64: Buffer.from(TaskMessage.encode(message).finish()).toString('base64') };
  });
}

/** A completed task's score is when its retention ends. */
function expiryOf(keys: Keys, taskKey: string): number {
  const parts = keys.find(({ key }) => key === taskKey)?.parts ?? [];
  const { completedAt, retention } = decode(parts[parts.indexOf('msg') + 1] ?? '');
  return completedAt + retention;
}

function decode(message: Parts[number]) {
  return TaskMessage.toObject(TaskMessage.decode(toBuffer(message)), { longs: Number });
}
