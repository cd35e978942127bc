import { expect, test } from 'vitest';
import { Census } from '../../../server/src/services/causes/census.ts';
import { filler } from './values.ts';
import { wordings } from './wordings.ts';

function seeded(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** The cause of each error. A census lists 100 causes, so it is asked about one batch of wordings at a time. */
function causesOf(errors) {
  const census = new Census();
  const serials = errors.map((error, index) =>
    census.add({ id: `${index}`, version: '', name: 'job', at: 0, error }, 'q', 'failed'),
  );
  census.close();
  const causes = census.causes.causes.map((cause) => ({ ...cause, has: census.testFor(cause.id) }));
  return serials.map((serial) => causes.find(({ has }) => has(serial)));
}

/** A wording is right when its jobs make one cause, which has no other job. */
function findMisgrouped(batch, jobsEach, seed) {
  const fill = filler(seeded(seed));
  const causes = causesOf(batch.flatMap((wording) => Array.from({ length: jobsEach }, () => fill(wording))));
  return batch.flatMap((wording, index) => {
    const own = new Set(causes.slice(index * jobsEach, (index + 1) * jobsEach));
    const isRight = own.size === 1 && [...own].every(({ id, count }) => id !== 'other' && count === jobsEach);
    return isRight ? [] : { wording, causes: [...own].map(({ pattern, count }) => `${count}: ${pattern}`) };
  });
}

const half = Math.ceil(wordings.length / 2);
const batches = [wordings.slice(0, half), wordings.slice(half)];

test.each([
  [20, 1],
  [60, 2],
  [300, 3],
])('with %i jobs each, at least 95 in 100 wordings are grouped as labelled', (jobsEach, seed) => {
  const misgrouped = batches.flatMap((batch) => findMisgrouped(batch, jobsEach, seed));
  expect(wordings.length).toBeGreaterThanOrEqual(100);
  expect(misgrouped.length / wordings.length, JSON.stringify(misgrouped, null, 1)).toBeLessThanOrEqual(0.05);
});

test('the order in which the jobs are read changes no cause', () => {
  const random = seeded(4);
  const fill = filler(random);
  const errors = batches[0].flatMap((wording) => Array.from({ length: 12 }, () => fill(wording)));
  const shuffled = errors.map((error) => ({ error, place: random() })).sort((a, b) => a.place - b.place);
  const idsOf = (some) => new Map(causesOf(some).map(({ id }, index) => [some[index], id]));

  expect(idsOf(shuffled.map(({ error }) => error))).toEqual(idsOf(errors));
});

test.each([
  ['Unique constraint failed', 0],
  ['Timed out fetching a new connection', 2],
  ['were not found', 3],
  ['moov atom not found', 4],
  ['No space left on device', 6],
  ['navigation timeout', 8],
])('behind a banner or a code frame, the pattern and the example show “%s”', (reason, index) => {
  const [{ pattern, example }] = causesOf([filler(seeded(5))(wordings[index])]);
  expect(pattern).toContain(reason);
  expect(example.error).toContain(reason);
});
