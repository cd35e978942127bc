import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keyOf, patternOf } from '../../server/src/causes/pattern.ts';
import { anyText, fuzzing, textOf } from './fuzz.ts';

const errorLike = textOf(
  ...`" ' \` \\ #<A > )=( ) :// @ - . : [ ] 0 42 af Jan HTTP ENOTFOUND com $& $1 <id> 😀`.split(' '),
  ' ',
  '\n    at ',
);

test('any error has a pattern of one short line', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, errorLike), fc.integer({ min: 1, max: 50 }), (error, times) => {
      const pattern = patternOf(error.repeat(times));
      expect(pattern).toMatch(/^.{0,400}$/);
      expect(pattern.isWellFormed()).toBe(true);
    }),
    fuzzing,
  );
});

const incidentals = fc.record({
  uuid: fc.uuid(),
  address: fc.ipV4(),
  port: fc.integer({ min: 1, max: 65_535 }),
  order: fc.integer({ min: 1 }),
  at: fc.date({ min: new Date(0), max: new Date(2 ** 42), noInvalidDate: true }),
  user: fc.stringMatching(/^[a-z][a-z\d.+]{0,20}$/),
});
const errorOf = (code, { uuid, address, port, order, at, user }) =>
  `Order ${order} (${uuid}) of ${user}@example.com failed at ${at.toISOString()} with ${code} ${address}:${port}`;
const causeOf = (...parts) => keyOf(patternOf(errorOf(...parts)));

test('incidentals never split a cause, and never hide its code', () => {
  fc.assert(
    fc.property(incidentals, incidentals, (one, other) => {
      expect(causeOf('ECONNREFUSED', one)).toBe(causeOf('ECONNREFUSED', other));
      expect(causeOf('ECONNREFUSED', one)).not.toBe(causeOf('ECONNRESET', one));
    }),
    fuzzing,
  );
});
