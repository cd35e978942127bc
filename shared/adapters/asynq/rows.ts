import { z } from 'zod';
import { limits, type Row } from '../../contracts/index.ts';
import { clip, previewOfBytes } from '../common/text.ts';
import { encodeRef } from '../common/tokens.ts';
import { decodeTask, type Task } from './schema.ts';

/** What `lua/asynq/lib/row.lua` returns. */
export const RowReply = z.object({
  id: z.string(),
  version: z.string(),
  score: z.string().optional(),
  group: z.string().optional(),
  pendingSince: z.number().optional(),
  storedBytes: z.number(),
  payloadBytes: z.number().optional(),
  message: z.number().optional(),
});
export type RowReply = z.infer<typeof RowReply>;

/** A task's message, as much of it as was read, and what could be made of that. */
export interface Message {
  bytes: Buffer | undefined;
  task: Task | undefined;
}

export const secondsToTime = (seconds = 0) =>
  seconds > 0 && Number.isFinite(seconds) ? seconds * 1000 : null;

function findProblem({ storedBytes }: RowReply, { bytes, task }: Message): Row['problem'] {
  if (storedBytes === 0) return 'data-missing';
  if (storedBytes > limits.payloadBytes) return 'too-large';
  return bytes && !task ? 'unreadable' : null;
}

/** Asynq counts retries, and so not the run that ended a task. */
function countRuns({ retried, lastFailedAt }: Task, state: string): number {
  return retried + (state === 'completed' || (state === 'archived' && lastFailedAt > 0) ? 1 : 0);
}

export function toRow(reply: RowReply, state: string, message: Message): Row {
  const { task, bytes } = message;
  const score = secondsToTime(Number(reply.score));
  const finishedAt = { archived: score, completed: secondsToTime(task?.completedAt) }[state] ?? null;
  const problem = findProblem(reply, message);
  const payloadBytes = task ? (reply.payloadBytes ?? task.payload.length) : reply.storedBytes;
  return {
    id: reply.id,
    ref: encodeRef(reply),
    name: clip(task?.type ?? ''),
    state,
    attempts: task ? countRuns(task, state) : null,
    maxAttempts: task ? task.retry + 1 : null,
    enqueuedAt: reply.pendingSince ?? null,
    runAt: state === 'scheduled' || state === 'retry' ? score : null,
    finishedAt,
    error: task?.errorMsg ? clip(task.errorMsg) : null,
    errorClass: null,
    ...(reply.group === undefined ? {} : { group: reply.group }),
    stackLine: null,
    preview: previewOfBytes(task?.payload ?? bytes ?? Buffer.alloc(0), payloadBytes),
    payloadBytes,
    problem,
    native: {
      type: task?.type ?? (problem ? '(unreadable)' : ''),
      attempts: task?.retried ?? null,
      maxRetries: task?.retry ?? null,
    },
  };
}

export function messageIn({ message }: RowReply, attachments: Buffer[]): Message {
  const bytes = message === undefined ? undefined : attachments[message];
  return { bytes, task: bytes && decodeTask(bytes) };
}
