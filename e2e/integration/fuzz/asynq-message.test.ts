import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScript } from '../../../lua/index.ts';
import { decodeTask, TaskMessage } from '../../../shared/adapters/asynq/schema.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { bytes, damaged, fuzzing } from './fuzz.ts';

const redis = await redisForFile();

const KEPT_BYTES = 140;
const WALK = `${readScript('asynq/lib/message')}
  local message = parseMessage(ARGV[1])
  return message and {
    textIn(message, 'id'), textIn(message, 'uniqueKey') or '', numberIn(message, 'payload'),
    numberIn(message, 'retried'), numberIn(message, 'lastFailedAt'), abridge(ARGV[1], ${KEPT_BYTES}),
  }`;
const walk = (message) => redis.client.callBuffer('eval', WALK, 0, message);

const text = fc.string({ unit: 'binary', size: 'medium' });
const task = fc.record({
  type: text,
  payload: fc.uint8Array({ maxLength: 400, size: 'max' }).map((array) => Buffer.from(array)),
  id: fc.string({ unit: 'binary', minLength: 1 }),
  retried: fc.nat(),
  errorMsg: text,
  uniqueKey: text,
  lastFailedAt: fc.nat(),
  headers: fc.dictionary(fc.string(), text, { maxKeys: 3 }),
});
const encode = (fields) => Buffer.from(TaskMessage.encode(fields).finish());
const anyMessage = fc.oneof(bytes, { weight: 4, arbitrary: damaged(task.map(encode)) });

test('the Lua walker reads what protobuf wrote, and abridges it to a message that still decodes', async () => {
  await fc.assert(
    fc.asyncProperty(task, async (fields) => {
      const [id, uniqueKey, payloadBytes, retried, lastFailedAt, abridged] = await walk(encode(fields));
      expect([String(id), String(uniqueKey), payloadBytes, retried, lastFailedAt]).toEqual([
        fields.id,
        fields.uniqueKey,
        fields.payload.length,
        fields.retried,
        fields.lastFailedAt,
      ]);
      const short = decodeTask(abridged);
      expect(short.id).toBe(fields.id);
      expect(fields.errorMsg.slice(0, short.errorMsg.length)).toBe(short.errorMsg);
      expect(fields.payload.subarray(0, short.payload.length)).toEqual(short.payload);
      expect(short.payload.length).toBeGreaterThanOrEqual(Math.min(fields.payload.length, KEPT_BYTES - 3));
    }),
    fuzzing,
  );
});

test('a task with any bytes for a message is listed, opened and offered for removal', async () => {
  await redis.client.sadd('asynq:queues', 'q');
  await redis.client.zadd('asynq:{q}:archived', 1_700_000_000, 'x');
  const inspector = openInspector(redis);
  await fc.assert(
    fc.asyncProperty(anyMessage, async (msg) => {
      await redis.client.hset('asynq:{q}:t:x', { msg, state: 'archived', group: 'g' });
      expect((await inspector.page('q', 'archived')).jobs).toMatchObject([{ id: 'x' }]);
      expect((await inspector.detail('q', 'x')).id).toBe('x');
      expect((await inspector.preview('q', { action: 'remove', state: 'archived', ids: ['x'] })).count).toBe(
        1,
      );
    }),
    fuzzing,
  );
});
