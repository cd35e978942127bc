import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeRef, encodeRef, encodeToken } from '../../../shared/adapters/common/tokens.ts';
import { drivers, jobsOf } from '../../support/drivers/index.ts';
import { openInspector, redisForFile } from '../../support/inspector.ts';
import { writeCount } from '../../support/keyspace.ts';
import { anyText, damaged, fuzzing, textOf } from './fuzz.ts';

const redis = await redisForFile();

const wellFormed = fc.string({ unit: 'binary' });
const oddValue = fc.oneof(
  anyText,
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(-1, 0, 0.5, 2 ** 32, 2 ** 53, 1e308, '', 'inf', '-inf', 'nan', '1e99', '(1', 'meta'),
  textOf('dead', 'enqueued', '0123456789abcdef', ' ', ':', '-', '0', '4294967296', '1e99', 'inf'),
);

/** The value with one of its leaves replaced. */
function withLeaf(value, choice, leaf) {
  if (typeof value !== 'object' || value === null) return leaf;
  const keys = Object.keys(value);
  const key = keys[choice % keys.length];
  return Object.assign(structuredClone(value), {
    [key]: withLeaf(value[key], Math.floor(choice / keys.length), leaf),
  });
}

/** Forgeries of real tokens, which get further than noise does. */
function forgeriesOf(tokens) {
  const json = fc.constantFrom(...tokens).map((token) => Buffer.from(token, 'base64url'));
  return fc.oneof(
    anyText,
    damaged(json).map((bytes) => bytes.toString('base64url')),
    {
      weight: 4,
      arbitrary: fc
        .tuple(json, fc.nat(), oddValue)
        .map(([bytes, choice, leaf]) => encodeToken(withLeaf(JSON.parse(bytes), choice, leaf))),
    },
  );
}

const outcomeOf = (asked) =>
  asked.then(
    () => 'answered',
    (error) => (error.code?.startsWith('redis') ? error.message : (error.code ?? error.stack)),
  );

test('a ref carries any id and version', () => {
  fc.assert(
    fc.property(wellFormed, wellFormed, (id, version) => {
      expect(encodeRef({ id, version })).toMatch(/^[\w-]+$/);
      expect(decodeRef(encodeRef({ id, version }))).toEqual({ id, version });
    }),
    fuzzing,
  );
});

const places = drivers.flatMap((driver) =>
  ['waiting', 'failed'].map((role) => [driver.backend, role, driver]),
);

test.each(places)('%s answers or refuses any cursor and ref for %s jobs', async (_backend, role, driver) => {
  await driver.add(redis.client, 'q', role, jobsOf(6));
  const inspector = openInspector(redis);
  const state = driver.states[role];
  const { jobs, cursor, nextCursor } = await inspector.page('q', state, undefined, 2);
  const writes = await writeCount(redis.client);

  await fc.assert(
    fc.asyncProperty(
      forgeriesOf([cursor, nextCursor].filter(Boolean)),
      forgeriesOf(jobs.map(({ ref }) => ref)),
      async (forgedCursor, ref) => {
        expect(await outcomeOf(inspector.page('q', state, forgedCursor))).toBeOneOf([
          'answered',
          'invalid_cursor',
        ]);
        const preview = inspector.preview('q', { action: 'remove', state, refs: [ref] });
        expect(await outcomeOf(preview)).toBeOneOf(['answered', 'invalid_request']);
      },
    ),
    fuzzing,
  );
  expect(await writeCount(redis.client)).toBe(writes);
});

test('the ledger answers or refuses any cursor', async () => {
  await drivers[0].add(redis.client, 'q', 'failed', jobsOf(3));
  const inspector = openInspector(redis);
  const { id } = await inspector.act('q', { action: 'clean', state: 'failed' });
  const readers = [inspector.audit, (query) => inspector.outcomes({ id }, query)];

  await fc.assert(
    fc.asyncProperty(fc.oneof(anyText, textOf('0', '1', '-', '99999999')), async (cursor) => {
      for (const read of readers) {
        const outcome = await outcomeOf(Promise.resolve({ cursor, limit: 2 }).then(read));
        expect(outcome).toBeOneOf(['answered', 'invalid_cursor']);
      }
    }),
    fuzzing,
  );
});
