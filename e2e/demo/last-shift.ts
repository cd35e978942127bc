import { setTimeout as sleep } from 'node:timers/promises';
import type { Snapshot } from '@queue-inspector/shared/contracts';
import type { TestConsole } from '../support/console.ts';
import type { Demo } from './common/demo.ts';

const MUTE_MS = 12 * 3_600_000;
const POLL_MS = 100;

/** Leaves what the deploy pipeline and the shift before have: markers, mutes, notes and requests. */
export async function replayLastShift({ url, token }: TestConsole, demos: Demo[]): Promise<void> {
  async function signIn(user: string) {
    const headers = {
      authorization: `Bearer ${await token('operator', user)}`,
      'content-type': 'application/json',
    };
    return async (path: string, body?: object) => {
      const request = body && { method: 'POST', body: JSON.stringify(body) };
      const response = await fetch(`${url}/api/v1${path}`, { headers, ...request });
      if (!response.ok) throw new Error(`The console refused ${path}: ${await response.text()}`);
      return response.json();
    };
  }
  const [asPipeline, asOperator] = [await signIn('deploy-bot'), await signIn('night-shift')];

  // A queue's name is refused until it is known that no other has it.
  const hasFoundAll = async () =>
    ((await asOperator('/queues')) as Snapshot).connections.every(({ discovering }) => !discovering);
  while (!(await hasFoundAll())) await sleep(POLL_MS);

  for (const { markers = [], mutes = {}, notes = {}, drains = {} } of demos) {
    for (const marker of markers) await asPipeline('/markers', marker);
    for (const [queue, reason] of Object.entries(mutes))
      await asOperator(`/queues/${queue}/mute`, { until: Date.now() + MUTE_MS, reason });
    for (const [queue, text] of Object.entries(notes)) await asOperator(`/queues/${queue}/notes`, { text });
    for (const [queue, reason] of Object.entries(drains))
      await asOperator('/operations', { queue, action: 'drain', reason });
  }
}
