import type { Preview } from '@queue-inspector/shared/contracts';
import type { Batch, ActiveCommand } from './context.ts';
import { canKeepCopies } from './deletion.ts';
import { assertAgeApplies, freezeJobs, measureCopies, savePlan } from './plans.ts';
import { chooseRetryCopies } from './retry.ts';

const EXAMPLES_SHOWN = 3;
const SKIPPED_SHOWN = 10;

function addTo(preview: Preview, { state, jobs }: Batch): void {
  let inState = preview.states.find((known) => known.state === state);
  for (const { id, skipReason, caution, example } of jobs) {
    if (!inState) preview.states.push((inState = { state, count: 0, notFailing: 0 }));
    if (skipReason) {
      preview.skips[skipReason] = (preview.skips[skipReason] ?? 0) + 1;
      if (skipReason === 'not-failing') inState.notFailing += 1;
      if (preview.skipped.length < SKIPPED_SHOWN) preview.skipped.push({ id, reason: skipReason });
    } else {
      preview.count += 1;
      inState.count += 1;
    }
    if (!caution) continue;
    let note = preview.cautions.find((known) => known.caution === caution);
    if (!note) preview.cautions.push((note = { caution, count: 0, examples: [] }));
    note.count += 1;
    if (example && note.examples.length < EXAMPLES_SHOWN && !note.examples.includes(example))
      note.examples.push(example);
  }
}

/** Counts what a command would do, and stores that as a plan. The task's progress is the count so far. */
export async function makePreview(active: ActiveCommand): Promise<Preview> {
  assertAgeApplies(active);
  const { command, task, stores } = active;
  const preview: Preview = {
    count: 0,
    before: 0,
    states: [],
    skips: {},
    skipped: [],
    cautions: [],
    copy: null,
  };
  const withSizes = canKeepCopies(active);
  const { before, set } = await freezeJobs(active, {
    withSizes,
    onBatch(batch) {
      addTo(preview, batch);
      task.progress = preview.count;
    },
  });
  await savePlan(active, before, set, null);

  const retryCopies =
    command.action === 'retry' ? await chooseRetryCopies(active, set, command.canary) : undefined;
  const estimatedBytes = withSizes ? await measureCopies(active, set) : retryCopies?.bytes;
  if (estimatedBytes === undefined) return { ...preview, before };
  const [roomBytes, { keptMs }] = [await stores.copies.readFreeBytes(), stores.copies];
  return {
    ...preview,
    before,
    copy: { fits: estimatedBytes <= roomBytes, estimatedBytes, roomBytes, keptMs },
  };
}
