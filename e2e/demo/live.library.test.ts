import { afterAll, beforeAll, expect, test } from 'vitest';
import { findProgram } from '../../scripts/programs.mjs';
import { type DemoProcess, launchDemo, NOTHING, SIGN_IN_LINK, signIn } from '../support/demo.ts';
import { build } from './asynq/build.ts';

let demo: DemoProcess;
let api: Awaited<ReturnType<typeof signIn>>;

beforeAll(async () => {
  await build(findProgram('go') ?? 'go');
  demo = launchDemo(['--port', '0']);
  api = await signIn(await demo.prints(SIGN_IN_LINK));
});

afterAll(() => demo.close());

test.each(['push-notifications', 'mailers'])('a live worker fills the retry set of %s', async (name) => {
  await expect.poll(() => api.queue(name)).toMatchObject({ workers: 1 });
  const retrying = async () => (await api.queue(name))?.states.retry ?? 0;
  const before = await retrying();
  await expect.poll(retrying, { timeout: 60_000 }).toBeGreaterThan(before);
});

test.each([
  { name: 'payments', state: 'archived', passing: /i\/o timeout/, lasting: /account_restricted/ },
  { name: 'fulfilment', state: 'dead', passing: /execution expired/, lasting: /revoked/ },
])(
  'in $name, a retry mends a passing failure and not a lasting one',
  async ({ name, state, passing, lasting }) => {
    const failures = await api.jobs(name, state);
    const [mended, broken] = [passing, lasting].map((cause) =>
      failures.find(({ error }) => cause.test(error ?? '')),
    );
    const command = {
      queue: (await api.queue(name))?.id,
      action: 'retry',
      state,
      refs: [mended?.ref, broken?.ref],
    };
    expect((await api.post('/operations', command)).body).toMatchObject({ counts: { applied: 2 } });

    const placesOfBoth = async () => {
      const states = Object.keys((await api.queue(name))?.states ?? {}).filter(
        (each) => each !== 'completed',
      );
      const jobs = (await Promise.all(states.map((each) => api.jobs(name, each)))).flat();
      return jobs
        .filter(({ id }) => id === mended?.id || id === broken?.id)
        .map((job) => [job.id, job.state]);
    };
    await expect.poll(placesOfBoth, { interval: 500 }).toEqual([[broken?.id, state]]);
  },
);

test('a Sidekiq process that is stopped gets a successor', async () => {
  const queue = (await api.queue('mailers'))?.id;
  const workerIds = async () => (await api.get(`/workers?queue=${queue}`)).workers.map(({ id }) => id);
  const [target] = await workerIds();

  await api.post('/operations', { queue, action: 'stop-worker', target });

  await expect
    .poll(async () => (await workerIds()).filter((id) => id !== target), { timeout: 90_000, interval: 500 })
    .toHaveLength(1);
});

test('Ctrl-C leaves no process and no file', async () => {
  demo.pressCtrlC();
  await expect.poll(demo.footprint).toEqual(NOTHING);
});
