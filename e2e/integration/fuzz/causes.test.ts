import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toSignature } from '../../../server/src/services/causes/signature.ts';
import { formatPattern, tokenizeError } from '../../../server/src/services/causes/pattern.ts';
import { joinKeys } from '../../../server/src/services/causes/token.ts';
import { anyText, fuzzing, textOf } from './fuzz.ts';

const errorLike = textOf(
  ...`" ' \` \\ #<A > )=( ) :// @ - . : [ ] 0 42 af Jan HTTP ENOTFOUND com $& $1 <id> 😀`.split(' '),
  ' ',
  '\n    at ',
);

test('any error has a pattern of one short line', () => {
  fc.assert(
    fc.property(fc.oneof(anyText, errorLike), fc.integer({ min: 1, max: 50 }), (error, times) => {
      const pattern = formatPattern(tokenizeError(error.repeat(times)));
      expect(pattern).toMatch(/^.{0,400}$/);
      expect(pattern.isWellFormed()).toBe(true);
    }),
    fuzzing,
  );
});

const number = fc.oneof(
  fc.constantFrom(0, 1, 2, 3, 4, 5, 8, 16, 64, 200, 256, 404, 429, 509, 550, 1062, 8601, 11_000),
  fc.nat(),
  fc.uuid(),
  fc.stringMatching(/^[\da-f]{24}$/),
);
const setting = fc.constantFrom(
  ...'HTTP §|exit code §|Error §: x|§ § ms|got §|§ §.§.§|§ Not Found|sha§|utf-§|§fa|iso§|http_§|E§|"line§"'.split(
    '|',
  ),
  ...'ECONNREFUSED §.§.§.§:§|at §:§:§|order-§|Aws::S§|column "§"|port §|db.internal:§|SELECT t§ FROM a WHERE b = §|https://h§.io:§/|https://a/§|§@a.io|\n  at §|§'.split(
    '|',
  ),
);

test('a message has its own cause, whatever like it has come before', () => {
  fc.assert(
    fc.property(
      fc.array(setting, { minLength: 1, maxLength: 3 }),
      fc.infiniteStream(number),
      (parts, numbers) => {
        for (let count = 0; count < 30; count++) {
          const error = parts.join(' ').replaceAll('§', () => String(numbers.next().value));
          expect(toSignature(error).key, error).toBe(joinKeys(tokenizeError(error)));
        }
      },
    ),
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
const causeOf = (...parts) =>
  joinKeys(tokenizeError(errorOf(...parts)).filter(({ type }) => type !== 'host' && type !== 'port'));

test('incidentals never split a cause, and never hide its code', () => {
  fc.assert(
    fc.property(incidentals, incidentals, (one, other) => {
      expect(causeOf('ECONNREFUSED', one)).toBe(causeOf('ECONNREFUSED', other));
      expect(causeOf('ECONNREFUSED', one)).not.toBe(causeOf('ECONNRESET', one));
    }),
    fuzzing,
  );
});
