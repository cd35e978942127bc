import { HOUR, jobsOf } from '../support/drivers/index.ts';
import { reconcile } from './reconcile.ts';
import { faults } from './faults.ts';
import { createOperator } from './operator.ts';
import { until } from '../support/until.ts';
import { backends } from './backends.ts';

/** A write takes at most 100, so a fourth always comes, whatever the worker's head start. */
const SWEPT_JOBS = 340;
const OTHER_JOBS = 10;
const HEAD_START = 30;

async function seedJobs(client, { driver }, swept) {
  await client.flushall();
  for (const role of ['waiting', 'delayed', 'failed']) {
    const endingAt = Date.now() + (role === 'delayed' ? HOUR : -HOUR);
    const jobs = jobsOf(role === swept ? SWEPT_JOBS : OTHER_JOBS, { name: role, endingAt });
    for (const job of jobs) job.payload = `["${job.id}",9007199254740993,1.0,[],{},"é"]`;
    await driver.add(client, driver.backend, role, jobs);
  }
}

function toCommand({ action, role }, { states }) {
  if (action === 'drain') return { action };
  return { action, state: states[role], ...(action !== 'clean' && { all: true }) };
}

/** Runs a sweep, its continuations and its undo through one fault. Returns what is wrong, and the records. */
export async function runRound(stack, plan) {
  const { client } = stack.redis;
  const backend = backends[plan.backend];
  await seedJobs(client, backend, plan.role);
  const before = await backend.locate(client);
  const operator = createOperator(stack, await stack.queueId(plan.backend));

  let allowance = 0;
  const endWorker = backend.work(stack.redis, () => until('a turn', () => allowance > 0 && allowance--));
  let healed: Promise<unknown> | undefined;
  let isArmed = false;

  function arm() {
    const { strike, heal } = faults[plan.fault];
    isArmed = true;
    stack.proxy.arm(plan, () => {
      const struck = Promise.resolve(strike(stack));
      healed = struck.then(() => heal(stack));
      return struck;
    });
  }

  /** The worker runs all it can before each follow-up, since a job that has run is the easiest to duplicate. */
  async function recover() {
    if (!isArmed) return;
    await until(
      'the fault, or an end without it',
      async () => Boolean(healed) || (await operator.isIdle().catch(() => false)),
    );
    if (!healed) return;
    await healed;
    allowance = Infinity;
    await until('the worker to catch up', async () => (await client.llen(backend.backlog)) === 0);
  }

  try {
    if (plan.during === 'sweep') arm();
    stack.proxy.onNextWrite(() => (allowance = HEAD_START));
    await operator.sweep(toCommand(plan, backend.driver), recover);
    if (plan.during === 'undo') arm();
    await operator.undo({}, recover);
  } finally {
    stack.proxy.disarm();
    await healed;
    allowance = Infinity;
    await endWorker();
  }

  const records = await operator.records();
  const problems = reconcile({ before, after: await backend.locate(client), records, role: plan.role });
  if (!healed) problems.push('The fault never struck');

  if (records.some(({ reason }) => reason === 'may-have-run')) {
    await operator.undo({ includeUnknown: true }, () => {});
    const found = new Set((await backend.locate(client)).map(({ id }) => id));
    problems.push(...before.flatMap(({ id }) => (found.has(id) ? [] : `${id} cannot be put back`)));
  }

  const verification = await stack.get('/audit/verification');
  if (verification.damage !== null)
    problems.push(`The ledger does not verify: ${JSON.stringify(verification)}`);
  return { problems, records };
}
