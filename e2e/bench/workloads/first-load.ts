import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { anyQueueShown, openPage } from '../harness/browser.ts';
import { addQueues } from '../harness/many-queues.ts';
import { atMost, bullBoard, type Workload } from '../harness/workload.ts';

/** A script that is fetched just after the first paint is still part of the first load. */
const STRAGGLERS_MS = 1000;
/** Servers rightly send anything smaller as it is. */
const WORTH_COMPRESSING_BYTES = 1024;

const kilobytesOf = (bodies: Buffer[]) => bodies.reduce((sum, { length }) => sum + length, 0) / 1000;

export const firstLoad: Workload = {
  name: 'first-load',
  size: 20,
  of: 'queues',

  async measure(trial) {
    await addQueues(trial.store, trial.size);
    const board = await trial.startBoard();
    const page = await openPage(trial, board);
    const responses = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(board.url);
    await anyQueueShown(page);
    await sleep(STRAGGLERS_MS);

    const scripts = await Promise.all(
      responses
        .filter((response) => response.headers()['content-type']?.includes('javascript'))
        .map(async (response) => ({
          body: await response.body(),
          encoding: response.headers()['content-encoding'],
        })),
    );
    assert(scripts.length > 0, 'The page loaded no script');
    const plain = scripts.filter(({ body, encoding }) => !encoding && body.length > WORTH_COMPRESSING_BYTES);
    return {
      gzipped: kilobytesOf(scripts.map(({ body }) => gzipSync(body))),
      plain: kilobytesOf(plain.map(({ body }) => body)),
    };
  },

  rows: [
    {
      work: 'JavaScript, gzipped',
      figure: 'gzipped',
      unit: 'KB',
      against: bullBoard('gzipped'),
      target: atMost(170),
    },
    { work: 'JavaScript served uncompressed', figure: 'plain', unit: 'KB', target: atMost(0) },
  ],
};
