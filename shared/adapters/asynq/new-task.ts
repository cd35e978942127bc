import type { NewJob, QueueAddress } from '../ports/index.ts';
import { TaskMessage } from './schema.ts';

const DEFAULT_RETRIES = 25;
const DEFAULT_TIMEOUT_SECONDS = 1800;

/** The bytes that Asynq's client would store, which leaves out every field that is zero or empty. */
export function encodeNewTask(queue: QueueAddress, { id, name, payload, maxAttempts }: NewJob): Buffer {
  const retry = maxAttempts === undefined ? DEFAULT_RETRIES : maxAttempts - 1;
  const message = {
    type: name,
    payload: payload.length > 0 ? payload : undefined,
    id,
    queue: queue.name,
    retry: retry || undefined,
    timeout: DEFAULT_TIMEOUT_SECONDS,
  };
  return Buffer.from(TaskMessage.encode(message).finish());
}
