import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { clientOf } from '../../support/api.ts';
import { scrubbedEnvironment, startConsole } from '../../support/console.ts';
import { drivers, HOUR, jobsOf, MINUTE } from '../../support/drivers/index.ts';
import { record } from '../../support/recording.ts';
import { until } from '../../support/until.ts';
import { RECORDED_AT, setClock } from './clock.ts';

const PASSWORD = 'an invented password';
/** Slow enough that a sweep is caught after its first job. */
const RATE_PER_SECOND = 0.2;

const inventJobs = (count, name) =>
  jobsOf(count, { name, endingAt: RECORDED_AT - HOUR }).map((job, index) => ({
    ...job,
    // Parsing and writing it again would round the number.
    payload: `[{"order":900719925474099${index}1,"to":"Zoë"}]`,
    error: `Timed out after ${index + 1}0 ms`,
  }));

async function addJobs(client) {
  for (const driver of drivers) {
    await driver.add(client, `${driver.backend}-mail`, 'failed', inventJobs(5, 'mail'));
    await driver.add(client, `${driver.backend}-exports`, 'waiting', inventJobs(3, 'export'));
    await driver.add(client, `${driver.backend}-billing`, 'failed', inventJobs(6, 'invoice'));
  }
  await drivers[0].add(client, 'reminders', 'failed', inventJobs(4, 'reminder'));
}

function createCli(cli, dataDir, env) {
  return async (line: string, input = '') => {
    const running = promisify(execFile)(process.execPath, [cli, ...line.split(' '), '--data-dir', dataDir], {
      env: scrubbedEnvironment(env),
    });
    running.child.stdin.end(input);
    return (await running).stdout.trim();
  };
}

async function addUsers(run) {
  const tokens = {
    admin: await run('token create --user dana --role admin'),
    limited: await run('token create --user grafana --role viewer --queues *-mail'),
    revoked: await run('token create --user old-bot --role operator'),
  };
  await run(`token revoke ${tokens.revoked}`);
  await run('user add on-call --role operator', PASSWORD);
  return { tokens, account: { user: 'on-call', password: PASSWORD } };
}

/** Every request of an operator must succeed, or the recording would hold less than it seems to. */
function createOperator(running, token) {
  const { send } = clientOf(running, token);
  async function ask(method, path, body?) {
    const answer = await send(method, path, body);
    assert(answer.status < 300, `${method} ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }
  const get = (path) => ask('GET', path);

  async function submit(command, isReady) {
    const { id } = await ask('POST', '/operations', command);
    await until(`the ${command.action}`, async () => isReady(await get(`/operations/${id}`)));
    return id;
  }

  return {
    get,
    // Early releases take no name in place of an id.
    findQueue: async (name) => (await get('/queues')).queues.find((queue) => queue.name === name).id,
    finish: (command) => submit(command, ({ status }) => status === 'done'),
    begin: (command) =>
      submit({ ...command, ratePerSecond: RATE_PER_SECOND }, ({ counts }) => counts.applied > 0),
    stop: (id) => ask('POST', `/operations/${id}/stop`),
  };
}

/** Returns a command that has an idempotency key, with the operation that it made. */
async function retryAndPause(operator) {
  let repeatable;
  for (const { backend, states } of drivers) {
    const command = {
      queue: await operator.findQueue(`${backend}-mail`),
      action: 'retry',
      state: states.failed,
      ids: ['mail-0', 'no-such-job'],
      reason: 'The relay is back',
      idempotencyKey: `retry-${backend}`,
    };
    repeatable = { command, id: await operator.finish(command) };
  }
  await operator.finish({ queue: await operator.findQueue('asynq-mail'), action: 'pause' });
  return repeatable;
}

async function deleteJobs(operator, { backend, states }) {
  const removeAll = { action: 'remove', state: states.failed, all: true };
  const ids = ['mail-1', 'mail-3'];
  const removal = await operator.finish({
    queue: await operator.findQueue(`${backend}-mail`),
    action: 'remove',
    state: states.failed,
    ids,
  });
  const drain = await operator.finish({
    queue: await operator.findQueue(`${backend}-exports`),
    action: 'drain',
  });
  const stopped = await operator.begin({
    queue: await operator.findQueue(`${backend}-billing`),
    ...removeAll,
  });
  await operator.stop(stopped);
  return { backend, removal, drain, stopped };
}

/** What the console says of its past, by path. */
async function readAnswers(operator, to) {
  const auditPath = `/audit?limit=200&to=${to}`;
  const { entries } = await operator.get(auditPath);
  const { queues } = await operator.get('/queues');
  const paths = [
    auditPath,
    `/audit/job?jobId=mail-1&to=${to}`,
    ...entries.flatMap(({ id, queue }) =>
      queue ? [`/operations/${id}/jobs`, `/operations/${id}/follow-ups`] : [],
    ),
    ...queues.map(({ id }) => `/queues/${id}/history?from=${RECORDED_AT}&to=${to}`),
  ];
  const answers = {};
  for (const path of paths) {
    answers[path] = await operator.get(path);
    // A migration may change the size of a file.
    delete answers[path].undo?.bytes;
  }
  return answers;
}

/** Uses the build at `cli` as a team would. Returns what a later build must find in `dataDir`. */
export async function playScenario(cli, redis, dataDir) {
  await addJobs(redis.client);
  const env = setClock(RECORDED_AT);
  const run = createCli(cli, dataDir, env);
  const { tokens, account } = await addUsers(run);
  const start = async (clock) => {
    const running = await startConsole({ cli, redisUrl: redis.url, dataDir, env: clock });
    const operator = createOperator(running, tokens.admin);
    await until(
      'every queue',
      async () => (await operator.get('/queues')).queues.length > 3 * drivers.length,
    );
    return { running, operator };
  };

  const first = await start(env);
  const signedIn = await clientOf(first.running).post('/session', account);
  await clientOf(first.running, tokens.limited).post('/operations', {
    queue: await first.operator.findQueue('bullmq-mail'),
    action: 'pause',
  });
  const repeatable = await retryAndPause(first.operator);
  const beforeDeletions = (await record(redis.client)).keys;
  const deletions = [];
  for (const driver of drivers) deletions.push(await deleteJobs(first.operator, driver));
  const drained = await first.operator.findQueue('bullmq-exports');
  await until('the drain to reach the history', async () => {
    const { series } = await first.operator.get(`/queues/${drained}/history?from=${RECORDED_AT}`);
    return series.backlog.includes(0);
  });
  await first.running.close();

  // A second run is killed in mid-sweep, which leaves an open entry and the write-ahead logs.
  const later = setClock(RECORDED_AT + 10 * MINUTE);
  const second = await start(later);
  const answers = await readAnswers(second.operator, RECORDED_AT + 5 * MINUTE);
  const runLater = createCli(cli, dataDir, later);
  const printed = { 'token list': await runLater('token list'), 'user list': await runLater('user list') };
  const killed = await second.operator.begin({
    queue: await second.operator.findQueue('reminders'),
    action: 'remove',
    state: 'failed',
    all: true,
  });
  const { entries, head } = await second.operator.get('/audit/verification');
  await second.running.close('SIGKILL');

  return {
    tokens,
    account,
    cookie: signedIn.headers.get('set-cookie').split(';')[0],
    chain: { entries, head: `${head.seq}:${head.hash}` },
    repeatable,
    deletions,
    killed,
    printed,
    answers,
    beforeDeletions,
    keys: (await record(redis.client)).keys,
  };
}
