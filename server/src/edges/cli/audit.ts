import { pipeline } from 'node:stream/promises';
import {
  AuditExportQuery,
  AuditFilter,
  AuditQuery,
  formatHead,
  type Head,
  HeadText,
  InspectorError,
  type Operation,
} from '@queue-inspector/shared/contracts';
import { Command, InvalidArgumentError, Option } from 'commander';
import type { z } from 'zod';
import { StartError } from '../../lib/start-error.ts';
import { Audit } from '../../services/ledger/audit.ts';
import { exportOf } from '../../services/ledger/export.ts';
import { findMissingFile } from '../../services/ledger/file.ts';
import { readKeptHeads } from '../../services/ledger/kept-head.ts';
import { schema } from '../../storage/ledger/schema.ts';
import { checkIntegrity, Verifier } from '../../services/ledger/verification.ts';
import { openDatabase } from '../../storage/sqlite/database.ts';
import { readSettings, withStorageOptions } from './options.ts';
import { parseEnd, parseStart } from './times.ts';

const noLedgerIn = (dataDir: string) =>
  new StartError(`There is no ledger in ${dataDir}. Name its folder with --data-dir.`);

async function withAudit(command: Command, work: (audit: Audit) => Promise<void>): Promise<void> {
  const { dataDir } = readSettings(command);
  const { from = 0, to = Infinity } = command.opts<{ from?: number; to?: number }>();
  if (from > to) throw new StartError('--from is later than --to.');
  // Opening would create one, and a mistyped folder would read as a ledger with no entries.
  if (findMissingFile(dataDir)) throw noLedgerIn(dataDir);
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

const withFilterOptions = (command: Command) =>
  withStorageOptions(command)
    .option('--queue <name>', 'a queue’s name or id')
    .option('--actor <id>', 'who acted')
    .option('--action <action>', 'such as retry, remove or pause')
    .option('--status <status>', 'such as done or denied', parsedBy(AuditFilter.shape.status))
    .option('--job-id <id>', 'a job that the entry came to', parsedBy(AuditFilter.shape.jobId))
    .option('--from <time>', 'the first day, minute or second, in ISO 8601; local without a zone', parseStart)
    .option('--to <time>', 'the last one, which is included whole', parseEnd);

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

async function verify(dataDir: string, given: Head | undefined) {
  const [kept, fault] = [readKeptHeads(dataDir), findMissingFile(dataDir)];
  if (fault && kept.length === 0) throw noLedgerIn(dataDir);
  const verifier = new Verifier(dataDir, { given, kept, fault });
  for await (const _progress of verifier.steps);
  const answer = verifier.answer();
  return {
    ...answer,
    fault: answer.damage?.message ?? checkIntegrity(dataDir),
    hasKeptHead: kept.length > 0,
  };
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
  .action(async (flags: { head?: Head }, command: Command) => {
    const { dataDir } = readSettings(command);
    const { fault, entries, head, hasKeptHead } = await verify(dataDir, flags.head).catch(
      (error: unknown) => {
        throw error instanceof StartError
          ? error
          : StartError.because(`Cannot check the ledger in ${dataDir}`, error);
      },
    );
    if (fault) {
      console.log(`Damaged. ${printable(fault)}`);
      process.exitCode = 1;
      return;
    }
    console.log(`Intact: ${entries} ${entries === 1 ? 'entry' : 'entries'}.\nHead: ${formatHead(head)}`);
    if (flags.head) console.log('The given head is in the chain.');
    else if (hasKeptHead) console.log('The head that this folder keeps is in the chain.');
    else
      console.log(
        'This folder keeps no head. To rule out a cut-off chain, add --head with one from the log or an export.',
      );
  });
