import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import {
  AuditExportQuery,
  AuditFilter,
  AuditQuery,
  formatHead,
  HeadText,
  InspectorError,
  type Operation,
} from '@queue-inspector/shared/contracts';
import { Command, InvalidArgumentError, Option } from 'commander';
import { z } from 'zod';
import { StartError } from '../config/start-error.ts';
import { Audit } from '../ledger/audit.ts';
import { exportOf } from '../ledger/export.ts';
import { schema } from '../ledger/schema.ts';
import { openDatabase } from '../store/database.ts';
import { settingsOf, withStorageOptions } from './options.ts';

async function withAudit(command: Command, work: (audit: Audit) => Promise<void>): Promise<void> {
  const { dataDir } = settingsOf(command);
  // Opening would create one, and a mistyped folder would verify as intact.
  if (!existsSync(join(dataDir, schema.file)))
    throw new StartError(`There is no ledger in ${dataDir}. Name its folder with --data-dir.`);
  const db = openDatabase(dataDir, schema);
  try {
    await work(new Audit(db));
  } catch (error) {
    throw error instanceof InspectorError ? new StartError(error.message) : error;
  } finally {
    db.close();
  }
}

const parsedBy =
  <Value>(type: z.ZodType<Value>) =>
  (text: string): Value => {
    const result = type.safeParse(text);
    if (!result.success) throw new InvalidArgumentError(result.error.issues[0]?.message ?? '');
    return result.data;
  };

const isoTime = z.union([z.iso.date(), z.iso.datetime({ offset: true, local: true })]);

function parseTime(text: string): number {
  if (/^\d{12,15}$/.test(text)) return Number(text);
  if (isoTime.safeParse(text).success) return Date.parse(text);
  throw new InvalidArgumentError('Give a time such as 2026-03-01T14:00:00Z, or epoch milliseconds.');
}

const withFilterOptions = (command: Command) =>
  withStorageOptions(command)
    .option('--queue <name>', 'a queue’s name or id')
    .option('--actor <id>', 'who acted')
    .option('--action <action>', 'such as retry, remove or pause')
    .option('--status <status>', 'such as done or denied', parsedBy(AuditFilter.shape.status))
    .option('--job-id <id>', 'a job that the entry came to', parsedBy(AuditFilter.shape.jobId))
    .option('--from <time>', 'the earliest time, in ISO 8601 or epoch milliseconds', parseTime)
    .option('--to <time>', 'the latest time', parseTime);

/** Users' text must not move the cursor, or pass for another column or line. */
const printable = (text: string) =>
  text.replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

function lineOf({ at, id, actor, action, queue, state, status, counts, reason }: Operation): string {
  const applied = `${counts.applied}/${counts.requested}`;
  const cells = [new Date(at).toJSON(), id, actor.id, action, queue?.name, state, status, applied, reason];
  return `${cells.map((cell) => printable(cell ?? '-')).join('\t')}\n`;
}

async function print(text: Iterable<string> | AsyncIterable<string>): Promise<void> {
  try {
    await pipeline(text, process.stdout, { end: false });
  } catch (error) {
    // A reader such as `head` has had enough.
    if (!(error instanceof Error && 'code' in error && error.code === 'EPIPE')) throw error;
  }
}

export const auditCommand = new Command('audit').description('read and check the ledger, without a server');

withFilterOptions(auditCommand.command('list'))
  .description('list the newest entries: time, id, actor, action, queue, state, status, applied and reason')
  .option('--limit <count>', 'how many, up to 200 (default: 50)', parsedBy(AuditQuery.shape.limit))
  .option('--cursor <cursor>', 'go on from an earlier list')
  .action((flags: unknown, command: Command) =>
    withAudit(command, async (audit) => {
      const { entries, nextCursor } = audit.list(AuditQuery.strip().parse(flags));
      await print(entries.map(lineOf));
      if (nextCursor) console.error(`There are more: add --cursor ${nextCursor}`);
    }),
  );

withFilterOptions(auditCommand.command('export'))
  .description('write every matching entry to stdout, with the chain’s head')
  .addOption(new Option('--format <format>', 'the file’s format').choices(['csv', 'jsonl']).default('jsonl'))
  .option('--jobs', 'a record for each job’s outcome, instead of each entry')
  .action(({ jobs, ...flags }: { jobs?: boolean }, command: Command) =>
    withAudit(command, async (audit) => {
      const head = audit.head();
      await print(exportOf(audit, { ...AuditExportQuery.strip().parse(flags), jobs }, head));
      console.error(`Head: ${printable(formatHead(head))}`);
    }),
  );

withStorageOptions(auditCommand.command('verify'))
  .description('check the hash chain, and exit with 1 if it is damaged')
  .option(
    '--head <seq:hash>',
    'a head from the log or an export, which must be in the chain',
    parsedBy(HeadText),
  )
  .action((flags: { head?: z.infer<typeof HeadText> }, command: Command) =>
    withAudit(command, async (audit) => {
      const verifier = audit.verify(flags.head);
      for await (const _progress of verifier.steps);
      const { damage, entries, head } = verifier.answer();
      const fault = damage?.message ?? audit.fileFault();
      if (fault) {
        console.log(`Damaged. ${printable(fault)}`);
        process.exitCode = 1;
        return;
      }
      console.log(`Intact: ${entries} ${entries === 1 ? 'entry' : 'entries'}.\nHead: ${formatHead(head)}`);
      console.log(
        flags.head
          ? 'The given head is in the chain.'
          : 'To rule out a cut-off or rewritten chain, add --head with one from the log or an export.',
      );
    }),
  );
