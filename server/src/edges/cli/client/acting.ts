import { verbs } from '@queue-inspector/shared/backends';
import {
  cautions,
  type CommandDraft,
  describeSkips,
  type FoundValues,
  type Preview,
  type Scan,
  type Session,
} from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { type Command, InvalidArgumentError } from 'commander';
import { StartError } from '../../../lib/start-error.ts';
import { type Client, createClientCommand, repeatable } from './command.ts';
import { carryOut, isConfirmed } from './operation.ts';
import type { Outcome } from './output.ts';
import { isWhole, nameSome, search, type SearchFlags, toScanRequest, withSearchOptions } from './search.ts';

interface ActionFlags {
  reason?: string;
  yes?: boolean;
}

interface SweepFlags extends ActionFlags, SearchFlags {
  canary?: number;
  rate?: number;
  fullSpeed?: boolean;
  copy?: boolean;
}

function toNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('It must be a number above 0.');
}

const withActionOptions = (command: Command) =>
  command.option('--reason <text>', 'why, for the ledger').option('-y, --yes', 'go ahead without asking');

/** Returns the question's ending, which names the console's environment. A missing reason is said before any work. */
async function readPlace({ api }: Client, { reason }: ActionFlags): Promise<string> {
  const { requireReason, environment } = await api.get<Session>('session');
  if (requireReason && !reason?.trim())
    throw new StartError('This console needs a reason for every action. Give --reason.');
  return environment ? ` in ${environment.name}` : '';
}

/** Most BullMQ queues have a job 17. */
async function assertIdsAreUnique({ api }: Client, { id }: Scan): Promise<void> {
  const { values } = await api.get<FoundValues>(`scans/${id}/found`);
  const shared = values.filter(({ places }) => new Set(places.map(({ queue }) => queue)).size > 1);
  if (shared.length > 0)
    throw new StartError(
      `Several queues have a job with the id ${nameSome(shared.map(({ value }) => value))}. Name one with --queue.`,
    );
}

function showPreview({ output }: Client, preview: Preview): void {
  const { parts, states, skips, copy, needsApproval } = preview;
  if (parts?.length)
    output.sayTable(
      parts.map(({ queue, count, error }) => ({ queue: queue.name, jobs: count, '': error?.message ?? '' })),
    );
  output.say(
    ...states.map(({ state, count }) => count > 0 && `In ${state}: ${plural(count, 'job')}.`),
    ...describeSkips(skips),
    ...preview.cautions.map(({ caution, count }) => `${plural(count, 'job')}: ${cautions[caution]}.`),
    copy?.fits === false && 'The console has no room for their copies. With --no-copy there is no undo.',
    needsApproval && `It will wait for approval. ${needsApproval}`,
  );
}

const sweep = (action: 'retry' | 'remove') =>
  async function (client: Client, flags: SweepFlags, operands: string[]): Promise<Outcome> {
    const request = await toScanRequest(flags, operands);
    const { queue, state, error, cause, ids } = request;
    if ((queue ?? error ?? cause ?? ids) === undefined)
      throw new StartError('Say which jobs: give their ids, --ids-from, --queue, --error or --cause.');
    const place = await readPlace(client, flags);
    const scan = await search(client, request);
    if (ids) await assertIdsAreUnique(client, scan);

    const { reason, canary, rate: ratePerSecond, fullSpeed, copy } = flags;
    const command: CommandDraft = {
      action,
      queue,
      state,
      scan: scan.id,
      reason,
      canary,
      ratePerSecond,
      fullSpeed,
      keepCopy: copy && undefined,
    };
    const preview = await client.api.post<Preview>('operations/preview', command);
    showPreview(client, preview);
    const { label } = verbs[action];
    if (preview.count === 0) {
      client.output.answer({ preview }, `There is no job to ${action}.`);
      const hasLeftSome = Object.keys(preview.skips).length > 0 || preview.parts?.some((part) => part.error);
      return scan.status === 'done' && !hasLeftSome ? 'notFound' : 'partial';
    }
    if (!(await isConfirmed(client, `${label} ${plural(preview.count, 'job')}${place}?`, flags.yes))) {
      client.output.answer({ preview }, `It would ${action} ${plural(preview.count, 'job')}.`);
      return 'notConfirmed';
    }
    const outcome = await carryOut(client, { ...command, before: preview.before }, 'job');
    return outcome === 'done' && !isWhole(scan) ? 'partial' : outcome;
  };

const control = (action: 'pause' | 'resume') =>
  async function (
    client: Client,
    flags: ActionFlags & { queue?: string[] },
    operands: string[],
  ): Promise<Outcome> {
    const names = [...new Set([...operands, ...(flags.queue ?? [])])];
    if (names.length === 0) throw new StartError('Name at least one queue.');
    const place = await readPlace(client, flags);
    // One by one, so that a mistyped name stops the whole.
    const previews: Preview[] = [];
    for (const queue of names)
      previews.push(
        await client.api.post<Preview>('operations/preview', { action, queue }).catch((error: Error) => {
          error.message = `${queue}: ${error.message}`;
          throw error;
        }),
      );
    const { needsApproval } = previews.find((preview) => preview.needsApproval) ?? {};
    client.output.say(needsApproval && `It will wait for approval. ${needsApproval}`);
    if (await isConfirmed(client, `${verbs[action].label} ${nameSome(names)}${place}?`, flags.yes))
      return carryOut(
        client,
        { action, ...(names.length > 1 ? { queues: names } : { queue: names[0] }), reason: flags.reason },
        'queue',
      );
    client.output.answer(
      { preview: { queues: names, needsApproval } },
      `It would ${action} ${plural(names.length, 'queue')}.`,
    );
    return 'notConfirmed';
  };

const createSweepCommand = (action: 'retry' | 'remove') =>
  withActionOptions(withSearchOptions(createClientCommand(action, sweep(action))))
    .description(`${action} failing jobs, or those with the given ids or state`)
    .argument('[ids...]', 'job ids')
    .option('--rate <jobs>', 'the most jobs to touch in a second', toNumber)
    .option('--full-speed', 'set aside the console’s share of a busy Redis’s time')
    .option('--no-copy', 'keep no copies, so with no undo');

const createControlCommand = (action: 'pause' | 'resume') =>
  withActionOptions(createClientCommand(action, control(action)))
    .description(`${action} queues`)
    .argument('[queues...]', 'their names or ids')
    .option('--queue <name>', 'a queue; can be repeated', repeatable);

export const actingCommands = [
  createSweepCommand('retry').option(
    '--canary <jobs>',
    'retry this many first, and go on only if they succeed',
    toNumber,
  ),
  createSweepCommand('remove'),
  createControlCommand('pause'),
  createControlCommand('resume'),
];
