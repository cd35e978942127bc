import { backends } from '@queue-inspector/shared/backends';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { listLeaves, splitPath, unescaped, valuesAt } from '../../../server/src/services/payloads/paths.ts';
import { anyText, damaged, fuzzing, textOf } from './fuzz.ts';

const valueAt = (payload, path) => valuesAt(payload, [splitPath(path)], backends.sidekiq)?.[0][0];
const anyPath = textOf('.', '$', '[', ']', '0', 'a', 'length', '__proto__', 'constructor', 'value');

test('a value is found by its path in either spelling, with every digit', () => {
  const step = fc.oneof(fc.nat(3), fc.stringMatching(/^[a-zé_]{1,4}(\.[a-z]{1,4})?$/));
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 5 }), fc.bigInt(), (steps, number) => {
      const payload = steps.reduceRight(
        (inner, key) =>
          typeof key === 'number' ? `[${'null,'.repeat(key)}${inner}]` : `{"${key}": ${inner}}`,
        String(number),
      );
      const bracketed = steps.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('');
      expect(valueAt(payload, steps.join('.'))).toBe(String(number));
      expect(valueAt(payload, `$${bracketed}`)).toBe(String(number));
      expect(listLeaves(payload).get(steps.join('.'))).toBe(String(number));
    }),
    fuzzing,
  );
});

test('any path in any payload leads to text or to nothing', () => {
  const key = fc.constantFrom('a', '0', '', 'value', 'isLosslessNumber', 'toJSON', 'toString', '__proto__');
  const { json } = fc.letrec((tie) => ({
    json: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('true', 'null', '"x"', '1', '12345678901234567890', '1e999'),
      fc.array(tie('json'), { maxLength: 3 }).map((items) => `[${items.join()}]`),
      fc
        .array(fc.tuple(key, tie('json')), { maxLength: 4 })
        .map((fields) => `{${fields.map(([name, value]) => `"${name}":${String(value)}`).join()}}`),
    ),
  }));
  const payloads = fc.oneof(anyText, damaged(json).map(String), { weight: 4, arbitrary: json });
  fc.assert(
    fc.property(payloads, fc.oneof(anyPath, key), (payload, path) => {
      expect(typeof valueAt(payload, path)).toBeOneOf(['string', 'undefined']);
      for (const value of listLeaves(payload).values()) expect(value).toBeTypeOf('string');
    }),
    fuzzing,
  );
});

test('a deeply nested payload is no error', () => {
  expect(valueAt(`{"a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 'a')).toBeUndefined();
});

test('escapes are spelled out as JSON means them', () => {
  fc.assert(
    fc.property(anyText, (text) => {
      expect(unescaped(JSON.stringify(text))).toBe(`"${text}"`);
    }),
    fuzzing,
  );
});
