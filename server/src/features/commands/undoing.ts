import { type Candidate, UncertainWrite, type Writer } from '@queue-inspector/shared/adapters';
import { backends } from '@queue-inspector/shared/backends';
import { type Command, DISCARD_COPIES, type Operation } from '@queue-inspector/shared/contracts';
import { requireCapability } from '../../services/queues/capabilities.ts';
import type { Copies } from '../../storage/copies/copies.ts';
import type { CopyFile, StoredCopy } from '../../storage/copies/copy-file.ts';
import type { KnownQueue } from '../../services/queues/connection.ts';
import type { Batch } from '../../storage/job-sets/job-sets.ts';
import type { Write } from './batch.ts';
import { conflict } from './checks.ts';
import { appliedAmong } from './copying.ts';
import { keptCopiesOf, partsOf, requireAtRest } from './kept-copies.ts';
import type { Order } from './order.ts';
import { requireUnfinished } from './remainder.ts';
import type { Sources, Subject } from './subjects.ts';

/** An undo's version is a copy's number and the operation that kept it. An earlier release stored only the number. */
const versionOf = ({ seq }: StoredCopy, part: string) => `${seq} ${part}`;

function parseVersion(version: string, { operation = '' }: Command): { seq: number; part: string } {
  const [seq, part = operation] = version.split(' ');
  return { seq: Number(seq), part };
}

/**
 * Where it is not known whether a job was deleted or put back, Redis cannot say so later: one that a worker
 * has finished is gone as well. No worker takes a job that has failed for good or completed.
 */
function mayHaveRun({ includeUnknown }: Command, { label }: KnownQueue, copy: StoredCopy): boolean {
  const { counters } = backends[label.backend];
  const isAtRest = [...counters.failed, ...counters.completed].includes(copy.state);
  return !includeUnknown && (copy.isUnsure === 1 || (copy.inDoubt === 1 && !isAtRest));
}

async function* candidatesIn(
  file: CopyFile,
  part: string,
  command: Command,
  queue: KnownQueue,
): AsyncIterable<Batch> {
  for (let stored = file.backFrom(Number.MAX_SAFE_INTEGER); stored[0];) {
    const { state } = stored[0];
    const changes = await requireCapability(queue, 'copies').inspectCopies(
      queue.address,
      state,
      stored.map(({ bytes }) => bytes),
    );
    const looked = stored.slice(0, changes.length);
    yield {
      state,
      jobs: looked.map((copy, index): Candidate => ({
        id: copy.id,
        version: versionOf(copy, part),
        skipReason: changes[index]?.skip ?? (mayHaveRun(command, queue, copy) ? 'may-have-run' : undefined),
      })),
    };
    stored = file.backFrom((looked.at(-1)?.seq ?? 0) - 1);
  }
}

/**
 * The copies of an operation and its continuations. The last to be deleted comes first, which is what gives a
 * list its order back. A copy goes once it is put back, so an unfinished undo is continued by counting again.
 */
export function copiesOf(command: Command, queue: KnownQueue, earlier: Operation, sources: Sources): Subject {
  if (earlier.action === 'undo') requireUnfinished(earlier, sources);
  else requireAtRest(earlier, sources);
  if (earlier.action === DISCARD_COPIES || !keptCopiesOf(earlier, sources))
    throw conflict(
      'There is nothing to undo: it has lost no job that it kept a copy of, or the copies have expired, been discarded or been put back.',
    );
  const parts = partsOf(earlier, sources);

  return {
    identity: [earlier.id, command.includeUnknown ?? false],
    isSweep: true,
    ignoresAge: true,
    state: earlier.state ?? undefined,
    selection: earlier.settings.selection,
    async *candidates() {
      for (const { id } of parts) {
        const { file } = sources.copies.open(id) ?? {};
        try {
          if (file) yield* candidatesIn(file, id, command, queue);
        } finally {
          file?.close();
        }
      }
    },
  };
}

/** A copy that has been put back is dropped, and one that may have been is in doubt, so no job runs twice. */
async function restore(
  file: CopyFile,
  state: string,
  copies: StoredCopy[],
  { queue }: Order,
  writer: Writer,
) {
  const seqs = copies.map(({ seq }) => seq);
  const sure = copies.filter(({ inDoubt }) => !inDoubt).map(({ seq }) => seq);
  file.doubt(sure);
  try {
    const changes = await requireCapability(queue, 'undo', writer)(
      queue.address,
      state,
      copies.map(({ bytes }) => bytes),
    );
    file.settle({ deleted: sure, present: appliedAmong(seqs, changes) });
    return changes;
  } catch (error) {
    if (!(error instanceof UncertainWrite)) file.settle({ deleted: sure });
    throw error;
  }
}

/** Writes the candidates of `copiesOf` back. Closing it erases each file that it has emptied. */
export function restoring(order: Order, kept: Copies, writer: Writer): { write: Write; close: () => void } {
  const { command, queue } = order;
  const files = new Map<string, CopyFile>();

  const write: Write = async (state, jobs) => {
    const first = parseVersion(jobs[0]?.version ?? '', command);
    const file = files.get(first.part) ?? kept.open(first.part)?.file;
    if (!file) throw conflict('The copies have expired.');
    files.set(first.part, file);

    const stored = new Map(file.backFrom(first.seq).map((copy) => [copy.seq, copy]));
    const copies: StoredCopy[] = [];
    for (const { version } of jobs) {
      const { seq, part } = parseVersion(version, command);
      const copy = part === first.part ? stored.get(seq) : undefined;
      if (copy && !mayHaveRun(command, queue, copy)) copies.push(copy);
      else if (copies.length > 0) break;
      else return [{ skip: copy ? 'may-have-run' : 'changed' }];
    }
    return restore(file, state, copies, order, writer);
  };

  function close(): void {
    for (const [part, file] of files) {
      file.close();
      kept.eraseIfEmpty(part);
    }
  }
  return { write, close };
}
