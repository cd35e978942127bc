import { expect, test } from 'vitest';
import { jobIdInPath } from './jobLink.ts';

test.each(['order/7?x=1#y', '50%', '%41', '007', 'größe'])('the id %s is decoded exactly once', (id) => {
  expect(jobIdInPath(`/ops/q/jobs/${encodeURIComponent(id)}`, '/ops/q')).toBe(id);
});

test.each(['50%', 'order/7', 'repeat:nightly:1700000000000'])('the id %s needs no encoding', (id) => {
  expect(jobIdInPath(`/jobs/${id}`, '')).toBe(id);
});
