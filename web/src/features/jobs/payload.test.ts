import { expect, test } from 'vitest';
import { SHOWN_CHARACTERS } from '../../ui/Excerpt.tsx';
import { storedBytes, buildViews } from './payload.ts';

const text = (payload) => ({ payload, payloadEncoding: 'utf8' });

test.each(['[9007199254740993,1.0,[],{}]', '{"a":1,"a":"\\u00e9\\/","2":1E400,"1":-0}'])(
  'formatting %s changes nothing but white space',
  (payload) => {
    const [formatted, raw] = buildViews(text(payload));
    expect(formatted.text).toContain('\n  ');
    expect(formatted.text.replace(/\s/g, '')).toBe(payload);
    expect(raw.text).toBe(payload);
  },
);

test.each([
  ['not JSON', '[object Object]'],
  ['cut short', '{"class":"X'],
  ['nested without end', '['.repeat(50_000) + ']'.repeat(50_000)],
  ['huge', JSON.stringify(['x'.repeat(SHOWN_CHARACTERS)])],
])('a payload that is %s is only shown raw', (_, payload) => {
  expect(buildViews(text(payload))).toEqual([{ label: 'Raw', text: payload }]);
});

test('bytes are shown as hex or base64, and saved as bytes', () => {
  const binary = { payload: '/wD+QQ==', payloadEncoding: 'base64' };
  const [hex, base64] = buildViews(binary);
  expect(hex.text).toMatch(/^00000000 {2}ff 00 fe 41 +\.\.\.A\n$/);
  expect(base64.text).toBe(binary.payload);
  expect([...storedBytes(binary)]).toEqual([0xff, 0x00, 0xfe, 0x41]);
});
