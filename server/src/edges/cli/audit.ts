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
import { createInspector, type Inspector } from '../../index.ts';
import { silentLog } from '../../lib/log.ts';
import { exportLedger } from '../../services/ledger/export.ts';
import { everyQueue } from '../../services/permissions/scope.ts';
import { NAME_THE_STORAGE, readSettings, withStorageOptions } from './options.ts';
import { parseEnd, parseStart } from './times.ts';

/** `takesLoss` lets the work see a folder whose ledger has gone but whose kept head has not. */
async function withLedger(
  command: Command,
  work: (inspector: Inspector) => Promise<void>,
  takesLoss = false,
) {
  const settings = readSettings(command);
  const { from = 0, to = Infinity } = command.opts<{ from?: number; to?: number }>();
  if (from > to) throw new StartError('--from is later than --to.');
  const inspector = createInspector(settings, silentLog);
  const { ledgerChecks, storage } = inspector;
  try {
    // Reading would create one, and a mistyped folder would read as a ledger with no entries.
    if (!(await ledgerChecks.hasLedger()) && !(takesLoss && (await ledgerChecks.hasKeptHead())))
      throw new StartError(`There is no ledger in ${storage.where}. ${NAME_THE_STORAGE}`);
    await work(inspector);
  } catch (error) {
    if (error instanceof InspectorError) throw new StartError(error.message);
    throw error instanceof StartError
      ? error
      : StartError.because(`Cannot read the ledger in ${storage.where}`, error);
  } finally {
    await inspector.close();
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

function formatEntry({ at, id, actor, action, queue, state, status, counts, reason }: Operation): string {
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

async function verify({ ledgerChecks }: Inspector, given: Head | undefined): Promise<void> {
  const { damage, entries, head } = await ledgerChecks.verify(given);
  const fault = damage?.message ?? (await ledgerChecks.findCorruption());
  if (fault) {
    console.log(`Damaged. ${printable(fault)}`);
    process.exitCode = 1;
    return;
  }
  console.log(`Intact: ${entries} ${entries === 1 ? 'entry' : 'entries'}.\nHead: ${formatHead(head)}`);
  if (given) console.log('The given head is in the chain.');
  else if (await ledgerChecks.hasKeptHead())
    console.log('The head that is kept beside the ledger is in the chain.');
  else
    console.log(
      'No head is kept beside the ledger. To rule out a cut-off chain, add --head with one from the log or an export.',
    );
}

export const auditCommand = new Command('audit').description('read and check the ledger, without a server');

withFilterOptions(auditCommand.command('list'))
  .description('list the newest entries: time, id, actor, action, queue, state, status, applied and reason')
  .option('--limit <count>', 'how many, up to 200 (default: 50)', parsedBy(AuditQuery.shape.limit))
  .option('--cursor <cursor>', 'go on from an earlier list')
  .action((flags: unknown, command: Command) =>
    withLedger(command, async ({ audit }) => {
      const { entries, nextCursor } = await audit.list({
        ...AuditQuery.strip().parse(flags),
        scope: everyQueue,
      });
      await print(entries.map(formatEntry));
      if (nextCursor) console.error(`There are more: add --cursor ${nextCursor}`);
    }),
  );

withFilterOptions(auditCommand.command('export'))
  .description('write every matching entry to stdout, with the chain’s head')
  .addOption(new Option('--format <format>', 'the file’s format').choices(['csv', 'jsonl']).default('jsonl'))
  .option('--jobs', 'a record for each job’s outcome, instead of each entry')
  .action(({ jobs, ...flags }: { jobs?: boolean }, command: Command) =>
    withLedger(command, async ({ audit }) => {
      const head = await audit.head();
      await print(
        exportLedger(audit, { ...AuditExportQuery.strip().parse(flags), jobs, scope: everyQueue }, head),
      );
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
  .action(({ head }: { head?: Head }, command: Command) =>
    withLedger(command, (inspector) => verify(inspector, head), true),
  );
