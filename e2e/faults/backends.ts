import { Worker } from 'bullmq6';
import { TaskMessage } from '../../shared/adapters/asynq/schema.ts';
import { asynqDriver } from '../support/drivers/asynq.ts';
import { bullmqDriver } from '../support/drivers/bullmq.ts';
import { sidekiqDriver } from '../support/drivers/sidekiq.ts';
import { until } from '../support/until.ts';

// Each is one backend's queue, named after the backend, with a worker that discards each job it has run.
//
//   work(redis, turn)  starts the worker, which awaits `turn()` for each job. Returns a function that ends it.
//   backlog            the key of the waiting jobs
//   locate(client)  { id, place, payload, stored } for each place a job is in, where `ran` is a place.
//                      `stored` is all that Redis holds of it there.

const RAN = 'faults:ran';

async function locateIn(client, places, describe) {
  const locations = [];
  for (const [place, key] of Object.entries(places)) {
    const isList = (await client.type(key)) === 'list';
    const members = await (isList ? client.lrangeBuffer(key, 0, -1) : client.zrangeBuffer(key, 0, -1));
    const locateOne = async (member) => {
      const { stored, ...job } = await describe(member, place);
      return { ...job, place, stored: [stored, isList ? null : await client.zscore(key, member)] };
    };
    locations.push(...(await Promise.all(members.map(locateOne))));
  }
  return locations;
}

/** Stands in for a worker in another language. `take` moves one job to `RAN`, atomically. */
const standIn = (take) => (redis, turn) => {
  let isEnding = false;
  async function loop() {
    while (!isEnding) {
      await turn();
      await until('a job', async () => isEnding || (await take(redis.client)));
    }
  }
  const ended = loop();
  return async () => {
    isEnding = true;
    await ended;
  };
};

const bullmq = {
  driver: bullmqDriver,
  backlog: 'bull:bullmq:wait',

  work(redis, turn) {
    const runs = [];
    async function run({ id }) {
      await turn();
      // The library has parsed the payload, which would hide a rounded number.
      runs.push(JSON.stringify({ id, payload: await redis.client.hget(`bull:bullmq:${id}`, 'data') }));
    }
    const worker = new Worker('bullmq', run, {
      connection: { ...redis.connection, retryStrategy: () => 50 },
      removeOnComplete: { count: 0 },
      // The library would run a job again whose worker lost its connection, and that run is not the console's.
      skipStalledCheck: true,
      runRetryDelay: 50,
      drainDelay: 0.1,
    });
    worker.on('error', () => {});
    return async () => {
      await worker.close();
      if (runs.length > 0) await redis.client.rpush(RAN, runs);
    };
  },

  async locate(client) {
    const base = 'bull:bullmq:';
    const places = { waiting: `${base}wait`, delayed: `${base}delayed`, failed: `${base}failed` };
    const all = await locateIn(
      client,
      { ...places, active: `${base}active`, ran: RAN },
      async (member, place) => {
        if (place === 'ran') return JSON.parse(member);
        const stored = await client.hgetall(`${base}${member}`);
        return { id: String(member), payload: stored.data, stored };
      },
    );
    // A restart of Redis can leave a job active that has run, or that its worker never heard of.
    const ran = new Set(all.filter(({ place }) => place === 'ran').map(({ id }) => id));
    return all.filter(({ id, place }) => place !== 'active' || !ran.has(id));
  },
};

const TAKE_TASK = `
  local id = redis.call('RPOP', ARGV[1] .. 'pending')
  if not id then return false end
  redis.call('RPUSH', KEYS[1], redis.call('HGET', ARGV[1] .. 't:' .. id, 'msg') or '')
  return redis.call('DEL', ARGV[1] .. 't:' .. id)`;

const asynq = {
  driver: asynqDriver,
  backlog: 'asynq:{asynq}:pending',
  work: standIn((client) => client.eval(TAKE_TASK, 1, RAN, 'asynq:{asynq}:')),

  locate(client) {
    const base = 'asynq:{asynq}:';
    const places = { waiting: `${base}pending`, delayed: `${base}scheduled`, failed: `${base}archived` };
    return locateIn(client, { ...places, ran: RAN }, async (member, place) => {
      const stored = place === 'ran' ? { msg: member } : await client.hgetallBuffer(`${base}t:${member}`);
      const { id, payload } = TaskMessage.decode(stored.msg ?? Buffer.alloc(0));
      return { id, payload: String(payload), stored };
    });
  },
};

const sidekiq = {
  driver: sidekiqDriver,
  backlog: 'queue:sidekiq',
  work: standIn((client) => client.rpoplpush('queue:sidekiq', RAN)),

  locate: (client) =>
    locateIn(
      client,
      { waiting: 'queue:sidekiq', delayed: 'schedule', failed: 'dead', ran: RAN },
      (member) => ({
        id: JSON.parse(member).jid,
        payload: /"args":(.*),"jid"/.exec(member)?.[1],
        stored: member,
      }),
    ),
};

export const backends = { bullmq, asynq, sidekiq };
