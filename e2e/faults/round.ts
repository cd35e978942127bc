import { HOUR, jobsOf } from '../conformance/drivers.ts';
import { audit } from './accounts.ts';
import { faults } from './faults.ts';
import { operatorOf } from './operator.ts';
import { until } from './rig.ts';
import { worlds } from './worlds.ts';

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

function commandOf({ action, role }, { states }) {
  if (action === 'drain') return { action };
  return { action, state: states[role], ...(action !== 'clean' && { all: true }) };
}

/** Runs a sweep, its continuations and its undo through one fault. Answers what is wrong, and the records. */
export async function runRound(rig, plan) {
  const { client } = rig.redis;
  const world = worlds[plan.backend];
  await seedJobs(client, world, plan.role);
  const before = await world.sightings(client);
  const operator = operatorOf(rig, await rig.queueId(plan.backend));

  let allowance = 0;
  const endWorker = world.work(rig.redis, () => until('a turn', () => allowance > 0 && allowance--));
  let healed: Promise<unknown> | undefined;
  let isArmed = false;

  function arm() {
    const { strike, heal } = faults[plan.fault];
    isArmed = true;
    rig.proxy.arm(plan, () => {
      const struck = Promise.resolve(strike(rig));
      healed = struck.then(() => heal(rig));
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
    await until('the worker to catch up', async () => (await client.llen(world.backlog)) === 0);
  }

  try {
    if (plan.during === 'sweep') arm();
    rig.proxy.onNextWrite(() => (allowance = HEAD_START));
    await operator.sweep(commandOf(plan, world.driver), recover);
    if (plan.during === 'undo') arm();
    await operator.undo({}, recover);
  } finally {
    rig.proxy.disarm();
    await healed;
    allowance = Infinity;
    await endWorker();
  }

  const records = await operator.records();
  const problems = audit({ before, after: await world.sightings(client), records, role: plan.role });
  if (!healed) problems.push('The fault never struck');

  if (records.some(({ reason }) => reason === 'may-have-run')) {
    await operator.undo({ includeUnknown: true }, () => {});
    const found = new Set((await world.sightings(client)).map(({ id }) => id));
    problems.push(...before.flatMap(({ id }) => (found.has(id) ? [] : `${id} cannot be put back`)));
  }

  const verification = await rig.get('/audit/verification');
  if (verification.damage !== null)
    problems.push(`The ledger does not verify: ${JSON.stringify(verification)}`);
  return { problems, records };
}
