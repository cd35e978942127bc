import { z } from 'zod';
import { limits, type Row } from '../../contracts/index.ts';
import type { QueueAddress, Reader, Reading, ScannedJob } from '../adapter.ts';
import type { RedisLink } from './link.ts';
import type { Pacer } from './pacer.ts';
import { oneAhead, readAll } from './read-all.ts';
import { AttachingScript, luaList, takeCells } from './script.ts';
import { orMovedOn, Stretch } from './walk.ts';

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
  groupsOf?: (queue: QueueAddress, state: string) => Promise<(string | undefined)[]>;
  /** How many cells a job has. The first is its id, and the last stands for its content. */
  cellsEach: number;
  /** The job whose cells begin `at` this index. */
  toJob: (cells: Cell[], at: number, content: Content, reading: Reading) => ScannedJob;
  RowReply: z.ZodType<RowReply>;
  toRow: (reply: RowReply, state: string, attachments: Buffer[]) => Row;
}

export function hashScanning<RowReply>(
  link: RedisLink,
  { scripts, scriptKey, jobKey, field, groupsOf, cellsEach, toJob, RowReply, toRow }: Layout<RowReply>,
): Pick<Reader, 'scan' | 'reread' | 'contents' | 'rows'> {
  const scan = new AttachingScript(`${scripts}/scan`, Stretch);
  const reread = new AttachingScript(`${scripts}/reread`, luaList(z.boolean()));
  const rereadRows = new AttachingScript(`${scripts}/reread`, luaList(orMovedOn(RowReply)));

  /** Content that was too large for a script to attach. */
  async function readContent(key: string, bytes: number, pacer?: Pacer): Promise<Content> {
    if (bytes > limits.payloadBytes) return null;
    const read = () => link.send((client) => client.hgetBuffer(key, field));
    return (await (pacer ? pacer.run(read) : read())) ?? NOTHING;
  }

  async function jobsIn(attachments: Buffer[], queue: QueueAddress, reading: Reading, pacer?: Pacer) {
    const cells = takeCells<Cell>(attachments);
    const jobs: ScannedJob[] = [];
    for (let at = 0, attached = 0; at < cells.length; at += cellsEach) {
      const cell = cells[at + cellsEach - 1];
      const content =
        typeof cell === 'number'
          ? await readContent(jobKey(queue, String(cells[at])), cell, pacer)
          : (cell && attachments[attached++]) || NOTHING;
      jobs.push(toJob(cells, at, content, reading));
    }
    return jobs;
  }

  async function readAgain(queue: QueueAddress, reading: Reading, args: object) {
    const { answer, attachments } = await reread.read(link, scriptKey(queue), args);
    const present = await jobsIn(attachments, queue, reading);
    return answer.map((isThere) => (isThere ? (present.shift() ?? null) : null));
  }

  return {
    async *scan(queues, reading, pacer) {
      for (const queue of queues) {
        const groups = groupsOf ? await pacer.run(() => groupsOf(queue, reading.state)) : [undefined];
        for (const group of groups) {
          const slices = readAll<Stretch & { attachments: Buffer[] }>(async (last) => {
            const args = { ...reading, group, from: last?.next, isQuiet: pacer.isQuiet };
            const { answer, attachments } = await pacer.run(() => scan.read(link, scriptKey(queue), args));
            return { ...answer, attachments };
          });
          for await (const { attachments } of oneAhead(slices))
            yield { queue, jobs: await jobsIn(attachments, queue, reading, pacer) };
        }
      }
    },

    reread: (queue, reading, targets) => readAgain(queue, reading, { ...reading, targets }),

    contents: (queue, targets) =>
      readAgain(
        queue,
        { state: '', payloads: true },
        { payloads: true, targets: targets.map(({ id }) => ({ id })) },
      ),

    async rows(queue, state, targets) {
      const { answer, attachments } = await rereadRows.read(link, scriptKey(queue), {
        state,
        targets,
        rows: true,
      });
      return answer.map((row) => (row === null ? null : toRow(row, state, attachments)));
    },
  };
}
