import { z } from 'zod';
import { limits, type Row } from '../../contracts/index.ts';
import type { QueueAddress, Reader, ScanOptions, ScannedJob } from '../ports/index.ts';
import type { RedisConnection } from './connection.ts';
import { AttachingScript, luaList, takeCells } from './script.ts';
import { type Bounds, walkAhead } from './walk-ahead.ts';
import { orMovedOn, type Position, Stretch } from './walk.ts';

const NOTHING = Buffer.alloc(0);

export type Cell = string | number | boolean;

/** Null where it is too large to read. */
export type Content = Buffer | null;

/** How a backend keeps each job in a hash of its own. */
interface Layout<RowReply> {
  /** The folder of its `scan` and `reread` scripts. */
  scripts: string;
  scriptKey: (queue: QueueAddress) => string;
  jobKey: (queue: QueueAddress, id: string) => string;
  /** The field that holds a job's content. */
  field: string;
  /** Where a state is spread over several keys, the group of each. */
  readGroups?: (queue: QueueAddress, state: string) => Promise<(string | undefined)[]>;
  /** How many cells a job has. The first is its id, and the last stands for its content. */
  cellsEach: number;
  /** The job whose cells begin `at` this index. */
  toJob: (cells: Cell[], at: number, content: Content, options: ScanOptions) => ScannedJob;
  RowReply: z.ZodType<RowReply>;
  toRow: (reply: RowReply, state: string, attachments: Buffer[]) => Row;
}

export function hashScanning<RowReply>(
  redis: RedisConnection,
  { scripts, scriptKey, jobKey, field, readGroups, cellsEach, toJob, RowReply, toRow }: Layout<RowReply>,
): Pick<Reader, 'scan' | 'reread' | 'contents' | 'rows'> {
  const { scheduler } = redis;
  const scan = new AttachingScript(`${scripts}/scan`, Stretch);
  const reread = new AttachingScript(`${scripts}/reread`, luaList(z.boolean()));
  const rereadRows = new AttachingScript(`${scripts}/reread`, luaList(orMovedOn(RowReply)));

  /** Content that was too large for a script to attach. */
  async function readContent(key: string, bytes: number, isPaced = false): Promise<Content> {
    if (bytes > limits.payloadBytes) return null;
    const read = () => redis.send((client) => client.hgetBuffer(key, field));
    return (await (isPaced ? scheduler.run('scan', read) : read())) ?? NOTHING;
  }

  async function jobsIn(attachments: Buffer[], queue: QueueAddress, options: ScanOptions, isPaced = false) {
    const cells = takeCells<Cell>(attachments);
    const jobs: ScannedJob[] = [];
    for (let at = 0, attached = 0; at < cells.length; at += cellsEach) {
      const cell = cells[at + cellsEach - 1];
      const content =
        typeof cell === 'number'
          ? await readContent(jobKey(queue, String(cells[at])), cell, isPaced)
          : (cell && attachments[attached++]) || NOTHING;
      jobs.push(toJob(cells, at, content, options));
    }
    return jobs;
  }

  async function readAgain(queue: QueueAddress, options: ScanOptions, args: object) {
    const { answer, attachments } = await reread.read(redis, scriptKey(queue), args);
    const present = await jobsIn(attachments, queue, options);
    return answer.map((isThere) => (isThere ? (present.shift() ?? null) : null));
  }

  return {
    async *scan(queues, options) {
      for (const queue of queues) {
        const groups = readGroups
          ? await scheduler.run('scan', () => readGroups(queue, options.state))
          : [undefined];
        for (const group of groups) {
          const slices = walkAhead(scheduler, async (bounds: Bounds<Position>) => {
            const args = { ...options, group, ...bounds, isQuiet: scheduler.isQuiet };
            const { answer, attachments } = await scheduler.run('scan', () =>
              scan.read(redis, scriptKey(queue), args),
            );
            return { ...answer, attachments };
          });
          for await (const { attachments } of slices)
            yield { queue, jobs: await jobsIn(attachments, queue, options, true) };
        }
      }
    },

    reread: (queue, options, targets) => readAgain(queue, options, { ...options, targets }),

    contents: (queue, targets) =>
      readAgain(
        queue,
        { state: '', payloads: true },
        { payloads: true, targets: targets.map(({ id }) => ({ id })) },
      ),

    async rows(queue, state, targets) {
      const { answer, attachments } = await rereadRows.read(redis, scriptKey(queue), {
        state,
        targets,
        rows: true,
      });
      return answer.map((row) => (row === null ? null : toRow(row, state, attachments)));
    },
  };
}
