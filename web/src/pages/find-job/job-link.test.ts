import { expect, test } from 'vitest';
import { findJobIdInPath } from './job-link.ts';

test.each(['order/7?x=1#y', '50%', '%41', '007', 'größe'])('the id %s is decoded exactly once', (id) => {
  expect(findJobIdInPath(`/ops/q/jobs/${encodeURIComponent(id)}`, '/ops/q')).toBe(id);
});

test.each(['50%', 'order/7', 'repeat:nightly:1700000000000'])('the id %s needs no encoding', (id) => {
  expect(findJobIdInPath(`/jobs/${id}`, '')).toBe(id);
});
