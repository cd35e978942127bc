import { expect, test } from 'vitest';
import { DiscardMeter } from './discards.ts';

// Each read is [failures heard, size of `failed`].
test.each([
  {
    when: 'every failure is kept',
    reads: [
      [0, 10],
      [2, 12],
      [1, 13],
    ],
    shares: [0, 0, 0],
  },
  {
    when: 'none is kept',
    reads: [
      [0, 10],
      [2, 10],
      [1, 10],
    ],
    shares: [0, 1, 1],
  },
  {
    when: 'the set reaches its cap',
    reads: [
      [0, 8],
      [4, 10],
      [4, 10],
    ],
    shares: [0, 0.5, 1],
  },
  {
    when: 'a failure is heard a read late',
    reads: [
      [0, 10],
      [0, 11],
      [1, 11],
    ],
    shares: [0, 0, 0],
  },
  {
    when: 'each is heard a read late',
    reads: [
      [0, 10],
      [0, 11],
      [1, 12],
      [1, 12],
    ],
    shares: [0, 0, 0, 0],
  },
  {
    when: 'restored jobs came before discards',
    reads: [
      [0, 0],
      [0, 300],
      [0, 300],
      [2, 300],
    ],
    shares: [0, 0, 0, 1],
  },
])('the share of failures discarded when $when', ({ reads, shares }) => {
  const meter = new DiscardMeter();
  const measured = reads.map(([failures, size]) =>
    meter.measure({ failures, sizeBefore: size, sizeAfter: size }),
  );
  expect(measured).toEqual(shares);
});
