import type { Row } from '../../contracts/index.ts';
import type { FindStep, QueueAddress } from '../ports/index.ts';

/** Redis runs whatever arrives together without a break. */
const QUEUES_AT_ONCE = 25;

/** `Reader.find` for a backend whose queues can each be asked for an id. A broken queue hides no other's job. */
export async function* findInEach(
  queues: QueueAddress[],
  findIn: (queue: QueueAddress) => Promise<Row | null>,
): AsyncIterable<FindStep> {
  const failures: unknown[] = [];
  for (let done = 0; done < queues.length;) {
    const some = queues.slice(done, done + QUEUES_AT_ONCE);
    const found = await Promise.all(
      some.map(async (queue) => {
        const job = await findIn(queue).catch((error: unknown) => void failures.push(error));
        return job ? [{ queue, job }] : [];
      }),
    );
    done += some.length;
    yield { matches: found.flat(), progress: done / queues.length };
    if (failures.length >= QUEUES_AT_ONCE) break;
  }
  if (failures.length > 0) throw failures[0];
}
