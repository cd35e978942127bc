import { onTestFinished } from 'vitest';
import { loadSettings } from '../../../server/src/config/settings.ts';
import { createStores } from '../../../server/src/storage/stores.ts';

/** One process's stores, which close with the test. */
export function openStores(flags) {
  const stores = createStores(loadSettings(flags, {}));
  onTestFinished(() => stores.close());
  return stores;
}

/** What Redis can hold, and a database may refuse or change: too long for an index, and special in JSON or a pattern. */
export const AWKWARD = `a\0b\uffff0 \\u0000 %_[?'" é😀${Array.from({ length: 1500 }, (_, at) => String.fromCodePoint(0x4e00 + ((at * 7919) % 20_000))).join('')}`;

export const actor = { id: 'dana', ip: '127.0.0.1', via: 'api' };
export const labelOf = (name, id = 'q1') => ({
  id,
  connection: 'default',
  backend: 'bullmq',
  prefix: 'bull',
  name,
});

/** A closed entry with one batch. Returns its number. */
export async function writeEntry({ ledger }, id, { name = 'mail', ids = ['job-1'], ...fields } = {}) {
  const [seq, steps] = await ledger.write(async (writer) => {
    const entry = {
      id,
      actor,
      action: 'remove',
      queue: labelOf(name),
      state: 'failed',
      reason: null,
      settings: {},
      requested: ids.length,
    };
    const seq = await writer.createEntry({ ...entry, ...fields });
    if (!seq) return undefined;
    const batch = await writer.append(seq, { kind: 'batch', body: { state: 'failed', ids } });
    await writer.append(seq, { kind: 'outcomes', body: { batch, except: {} } });
    await writer.append(seq, { kind: 'closed', body: {}, status: 'done' });
    return seq;
  });
  if (seq) await ledger.keepHead(steps.at(-1).head);
  return seq;
}
