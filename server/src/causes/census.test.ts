import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Census } from './census.ts';

const sum = (counts: number[]) => counts.reduce((total, count) => total + count, 0);
const letters = (number: number) => number.toString(10).replace(/\d/g, (digit) => 'ghijklmnop'[digit]);

function censusOf(jobs) {
  const census = new Census();
  const serials = jobs.map((job, index) =>
    census.add({ id: `${index}`, pin: '', name: 'job', at: 0, ...job }, 'q', 'failed'),
  );
  census.close();
  return { census, serials };
}

test('endless distinct messages end in a counted "other", and hide no real cause', () => {
  const jobs = Array.from({ length: 30_000 }, (_, index) => ({
    error: index >= 29_960 ? `Lock ${index} is held` : `No ${letters(index)}`,
  }));
  const { census, serials } = censusOf(jobs);

  expect(census.causes.causes).toMatchObject([
    { pattern: 'Lock <n> is held', count: 40 },
    { id: 'other', count: 29_960 },
  ]);
  expect(serials.filter(census.testFor('other'))).toHaveLength(29_960);
});

test('every failure is in exactly one cause and one step of its histogram', () => {
  const job = fc.record({
    error: fc.nat(150).map((kind) => `No ${letters(kind)}`),
    at: fc.integer({ min: 1, max: 2e12 }),
  });
  fc.assert(
    fc.property(fc.array(job, { minLength: 1, maxLength: 400, size: 'max' }), (jobs) => {
      const { census, serials } = censusOf(jobs);
      const { causes, failures, axis } = census.causes;
      expect([failures, sum(causes.map(({ count }) => count))]).toEqual([jobs.length, jobs.length]);
      for (const { id, count, histogram, firstAt } of causes) {
        expect([serials.filter(census.testFor(id)).length, sum(histogram)]).toEqual([count, count]);
        expect(histogram.findIndex(Boolean)).toBe(Math.floor((firstAt - axis.from) / axis.stepMs));
        expect(histogram.length).toBeLessThanOrEqual(32);
      }
    }),
    { seed: 4747, numRuns: 30 },
  );
});
