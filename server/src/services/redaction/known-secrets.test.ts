import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from './redactor.ts';
import { usualSecrets } from '../../config/redaction.ts';

const redactor = new Redactor({ keys: usualSecrets, paths: [] });
const maskPayload = (text) => redactor.mask('', (mask) => mask.payload(text));

const escapeAll = (text) =>
  JSON.stringify(text).replace(/[^ -~]|[<>&]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);

test('a value that is masked once is masked however the error spells it', () => {
  const spellings = [
    (secret) => `Invalid ${secret} given`,
    (secret) => `password=${secret}`,
    (secret) => `Bad body ${JSON.stringify(JSON.stringify({ p: secret }))}`,
    (secret) => `Bad body ${escapeAll(secret)}`,
    (secret) => `GET /a?p=${encodeURIComponent(secret)}`,
    (secret) => `POST ${new URLSearchParams({ p: secret }).toString()}`,
  ];
  const noise = fc.string({ unit: fc.constantFrom(...' &,;"\'\\/<é=+%\n1x'.split('')), maxLength: 4 });
  const secrets = fc.tuple(noise, noise).map(([one, other]) => `Qa${one}Zebra${other}Jy`);
  fc.assert(
    fc.property(secrets, fc.constantFrom(...spellings), (secret, spell) => {
      const payload = Buffer.from(JSON.stringify({ note: spell(secret), password: secret }));
      const masked = redactor.mask('', (mask) => [mask.text(spell(secret)), mask.bytes(payload).toString()]);
      expect(masked.join()).not.toMatch(/Qa|Zebra|Jy/);
    }),
    { seed: 4747, numRuns: 500 },
  );
});

test('a short secret recurs only as a whole word', () => {
  expect(maskPayload('{"cvv":737,"note":"cvc 737 for 17370","id":7370}')).toBe(
    '{"cvv":"[redacted]","note":"cvc [redacted] for 17370","id":7370}',
  );
});

test('thousands of secrets in one payload are each masked where they recur', () => {
  const users = Array.from({ length: 5000 }, (_, index) => ({
    url: `/u/Zq7Xw2Lp9${index}x`,
    token: `Zq7Xw2Lp9${index}x`,
  }));
  expect(maskPayload(JSON.stringify(users))).not.toContain('Zq7Xw2Lp9');
});

test.each([
  [{ token: { userId: 'usr_1234', value: 'Zq7Xw2Lp' } }, 'User usr_1234 not found'],
  [{ credentials: { provider: 'google', port: 5432, key: 'Zq7Xw2Lp' } }, 'google refused port 5432'],
  [{ url: 'postgres://postgres:postgres@postgres/shop' }, 'postgres is starting up'],
  [{ tokens: ['order', 'failed'] }, 'The order failed'],
  [{ cvv: '502' }, 'Request failed with status code 502'],
])('what stands beside a secret in %j still shows in the error', (payload, error) => {
  expect(redactor.maskError({ name: '', payload: Buffer.from(JSON.stringify(payload)), error })).toBe(error);
});

test.each([
  [{ url: 'postgres://app:Zq7%40Xw2%23Lp@db' }, 'Zq7@Xw2#Lp'],
  [{ password: "Zq7'Xw2Lp" }, "Zq7''Xw2Lp"],
  [{ cardNumber: '4000 1234 5678 9010' }, '4000123456789010'],
])('the secret of %j is masked where it is spelled %s', (payload, spelled) => {
  const contents = { name: '', payload: Buffer.from(JSON.stringify(payload)), error: `No ${spelled} here` };
  expect(redactor.maskError(contents)).toBe('No [redacted] here');
});
