import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asEnqueued, parseJob } from '../../../shared/adapters/sidekiq/job.ts';
import { splitParts, rawField, sliceRange, withFields } from '../../../shared/adapters/sidekiq/json.ts';
import { anyText, bytes, damaged, fuzzing } from './fuzz.ts';

const space = fc.constantFrom('', '', ' ', '\n', '\t\r ');
const value = fc.oneof(
  anyText.map((text) => JSON.stringify(text)),
  fc.json({ maxDepth: 3, stringUnit: 'binary' }),
  fc.constantFrom('9007199254740993', '1.0', '-0', '1E+2', '[ ]', '{"args":"}","retry_count":7}', '"\\\\"'),
);
const name = fc.oneof(anyText, fc.constantFrom('args', 'retry_count', 'enqueued_at', '__proto__'));

/** An object's text, and the exact text of each of its values. */
const object = fc.tuple(fc.array(fc.tuple(name, value, space)), space).map(([fields, outer]) => {
  const spelled = fields.map(([key, text, gap]) => ['', JSON.stringify(key), ':', text, ''].join(gap));
  return { json: Buffer.from(`${outer}{${spelled.join(',')}}${outer}`), fields: new Map(fields) };
});

test('the items of an array are found byte for byte', () => {
  fc.assert(
    fc.property(fc.array(value), space, (items, gap) => {
      const json = Buffer.from(`[${gap}${items.join(`${gap},${gap}`)}${gap}]`);
      expect(splitParts(json).map((span) => String(sliceRange(json, span)))).toEqual(items);
    }),
    fuzzing,
  );
});

test('setting some fields leaves the text of every other as it was', () => {
  fc.assert(
    fc.property(object, fc.array(fc.tuple(name, value), { maxLength: 4 }), ({ json, fields }, changes) => {
      const edited = withFields(json, Object.fromEntries(changes));
      const expected = new Map([...fields, ...changes]);
      expect(new Set(Object.keys(JSON.parse(edited)))).toEqual(new Set(expected.keys()));
      for (const [each, raw] of expected) expect(String(rawField(edited, each))).toBe(raw);
    }),
    fuzzing,
  );
});

test('whatever reads as a job keeps its other fields through a retry, and the rest is scanned to its end', () => {
  fc.assert(
    fc.property(fc.oneof(bytes, damaged(object.map(({ json }) => json))), (member) => {
      expect(splitParts(member).every(({ start, end }) => start < end && end <= member.length)).toBe(true);
      const job = parseJob(member);
      if (!job) return;
      const retried = asEnqueued(member, job, { failed: true, now: 1_700_000_000_500 });
      expect(parseJob(retried).enqueued_at).toBeOneOf([1_700_000_000.5, 1_700_000_000_500]);
      for (const key of Object.keys(job).filter((each) => !['retry_count', 'enqueued_at'].includes(each)))
        expect(rawField(retried, key)).toEqual(rawField(member, key));
    }),
    fuzzing,
  );
});
