import { expect, test } from 'vitest';
import { toSignature } from './signature.ts';
import { formatPattern, tokenizeError } from './pattern.ts';
import { joinKeys } from './token.ts';

/** As among errors with many hosts and ports. */
const causeOf = (message: string) =>
  joinKeys(
    tokenizeError(message).filter(({ type, key }) => type !== 'host' && type !== 'port' && key !== ':'),
  );

// Each list is one cause, as a Node, Go or Ruby library words it. No two lists are the same cause.
const causes = [
  [
    'connect ECONNREFUSED 10.0.3.17:443',
    'connect ECONNREFUSED 127.0.0.1:6379',
    'connect ECONNREFUSED ::1:5432',
    'connect ECONNREFUSED db-2.internal:5432',
    'connect ECONNREFUSED redis:6379',
  ],
  ['connect ETIMEDOUT 10.0.3.17:443', 'connect ETIMEDOUT 2606:4700::6810:84e5:443'],
  [
    'getaddrinfo ENOTFOUND hooks.acme.com',
    'getaddrinfo ENOTFOUND api.shop-12.museum',
    'getaddrinfo ENOTFOUND billing',
  ],
  ['Request failed with status code 429'],
  ['Request failed with status code 500'],
  [
    'HTTP 429 from https://hooks.acme.com/ep_1154 (req_2ced91)',
    'HTTP 429 from https://b.example.org/ep_7 (req_fedcba)',
    'HTTP 429 from https://c.io:8443/ep_429?key=abc (req_500123)',
  ],
  ['HTTP 500 from https://hooks.acme.com/ep_1154 (req_2ced91)'],
  ['Webhook ep_12 responded 503', 'Webhook ep_503 responded 503'],
  ['Webhook ep_12 responded 410'],
  ['Upstream error: 502 Bad Gateway'],
  ['Upstream error: 504 Gateway Timeout'],
  ['Response code 404 (Not Found)'],
  ['Response code 403 (Forbidden)'],
  ['POST /v1/charges/1234 -> 402', 'POST /v1/charges/500 -> 402'],
  ['POST /v1/charges/1234 -> 409'],
  [
    "Cannot read properties of undefined (reading 'email')",
    "Cannot read properties of undefined (reading 'email')\n    at send (/app/a.js:7:11)",
  ],
  ["Cannot read properties of undefined (reading 'address')"],
  ["Cannot read properties of undefined (reading 'line1')"],
  ["Cannot read properties of undefined (reading 'line2')"],
  ["Cannot read property 'plan' of null"],
  ["Cannot read property 'owner' of null"],
  ['user.app is not a function'],
  ['team.app is not a function'],
  ['"email" is required'],
  ['"phone" is required'],
  [
    'Contact "Ada Lovelace" has no list',
    'Contact "O\'Neil" has no list',
    'Contact "bob" has no list',
    'Contact "" has no list',
  ],
  ["Invalid phone number '+1 555 0100' in row 17", "Invalid phone number 'n/a' in row 20441"],
  ["Can't find the tag 'summer' that isn't set", "Can't find the tag 'vip' that isn't set"],
  [
    'User 404 not found',
    'User 17 not found',
    'User 9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d not found',
    'User 64b7f0c2e4b0a1a2b3c4d5e6 not found',
    'User 01ARZ3NDEKTSV4RRFFQ69G5FAV not found',
  ],
  ['Job failed after 500 ms', 'Job failed after 30,000 ms', 'Job failed after 1.5 ms'],
  ['timeout of 5000ms exceeded', 'timeout of 30000ms exceeded'],
  [
    "ENOENT: no such file or directory, open '/tmp/import-17/a.csv'",
    "ENOENT: no such file or directory, open '/tmp/x/contacts.csv'",
  ],
  ["EACCES: permission denied, open '/tmp/import-17/a.csv'"],
  ['Unexpected token < in JSON at position 0', 'Unexpected token < in JSON at position 1432'],
  ['No such customer: cus_NffrFeUfNVkHib', 'No such customer: cus_9s6XKzkNRiz8i3'],
  [
    '550 5.1.1 <ada@example.com>: Recipient address rejected',
    '550 5.1.1 <jörg.m+news@mail.example.de>: Recipient address rejected',
  ],
  ['450 4.1.1 <ada@example.com>: Recipient address rejected'],
  [
    'Token expired at 2026-03-01T10:15:00.123Z',
    'Token expired at Sun, 01 Mar 2026 10:15:00 GMT',
    'Token expired at 2026-04-11 09:00:01 +0200',
    'Token expired at Mon Apr 06 2026 08:00:00 GMT+0000 (Coordinated Universal Time)',
    'Token expired at 1772360100',
  ],
  [
    'duplicate key value violates unique constraint "users_email_key" Key (email)=(a@b.co) already exists.',
    'duplicate key value violates unique constraint "users_email_key" Key (email)=(nobody) already exists.',
  ],
  ['duplicate key value violates unique constraint "orders_pkey" Key (email)=(a@b.co) already exists.'],
  [
    'E11000 duplicate key error collection: app.users index: email_1 dup key: { email: "ada" }',
    'E11000 duplicate key error collection: app.users index: email_1 dup key: { email: "bob" }',
  ],
  [
    'Provider said {"error":"invalid_grant","user":"ada"}',
    'Provider said {"error":"invalid_grant","user":"bob"}',
  ],
  ['Provider said {"error":"rate_limited","user":"ada"}'],
  ['Missing ids: 1, 2, 3', 'Missing ids: 40'],
  [
    'Post "https://api.acme.com/v2/orders/981": dial tcp 10.1.2.3:443: connect: connection refused',
    'Post "https://eu.acme.com/v2/orders/7?retry=1": dial tcp [2001:db8::1]:443: connect: connection refused',
  ],
  ['Post "https://api.acme.com/v2/orders/981": dial tcp 10.1.2.3:443: i/o timeout'],
  [
    'dial tcp: lookup payments on 10.96.0.10:53: no such host',
    'dial tcp: lookup a.b.svc on 127.0.0.11:53: no such host',
  ],
  [
    'read tcp 10.0.0.1:51234->10.0.0.9:5432: read: connection reset by peer',
    'read tcp 10.0.0.7:40001->10.0.0.9:5432: read: connection reset by peer',
  ],
  [
    'panic: runtime error: index out of range [5] with length 3',
    'panic: runtime error: index out of range [0] with length 0\n\ngoroutine 41 [running]:\nmain.handle(0xc000123)',
  ],
  ['panic [/app/charge.go:88]: invalid memory address', 'panic [/app/charge.go:91]: invalid memory address'],
  ['rpc error: code = Unavailable desc = waited 2m30s', 'rpc error: code = Unavailable desc = waited 1.5s'],
  ['rpc error: code = DeadlineExceeded desc = waited 2m30s'],
  ['strconv.Atoi: parsing "abc": invalid syntax', 'strconv.Atoi: parsing "12 kg": invalid syntax'],
  ['json: cannot unmarshal string into Go struct field Order.total of type int64'],
  ['json: cannot unmarshal string into Go struct field Order.total of type float64'],
  ['ERROR: could not run (SQLSTATE 40P01)'],
  ['ERROR: could not run (SQLSTATE 23505)'],
  ['Error 1213 (40001): statement 17 failed', 'Error 1213 (40001): statement 4 failed'],
  ['Error 1205 (40001): statement 17 failed'],
  ['convert: exit status 1'],
  ['convert: exit status 137'],
  ["NoMethodError: undefined method `name' for nil:NilClass"],
  ["NoMethodError: undefined method `email' for nil:NilClass"],
  [
    "NoMethodError: undefined method 'total' for #<Order:0x00007f8b1c0a2d58>",
    'NoMethodError: undefined method \'total\' for #<Order id: 7, note: "hi">',
  ],
  [
    "ActiveRecord::RecordNotFound: Couldn't find User with 'id'=17",
    "ActiveRecord::RecordNotFound: Couldn't find User with 'id'=40411",
  ],
  ["ActiveRecord::RecordNotFound: Couldn't find Order with 'id'=17"],
  ['KeyError: key not found: "sku"'],
  ['KeyError: key not found: "price"'],
  [
    'Errno::ECONNREFUSED: Failed to open TCP connection to smtp.acme.com:587 (Connection refused - connect(2) for "smtp.acme.com" port 587)',
    'Errno::ECONNREFUSED: Failed to open TCP connection to localhost:25 (Connection refused - connect(2) for "localhost" port 25)',
  ],
  ['Faraday::ClientError: the server responded with status 422'],
  ['Faraday::ClientError: the server responded with status 401'],
  ['Aws::S3::Errors::AccessDenied: Access Denied'],
  ['Aws::EC2::Errors::AccessDenied: Access Denied'],
  ['Error in "Spring sale": no recipients', 'Error in "Promo": no recipients'],
  ['Carrier::Refused: 401 Key has been revoked'],
  ['Carrier::Refused: 403 Key has been revoked'],
  ['Failed with HTTP_429'],
  ['Failed with HTTP_500'],
  ['POST /v1/refunds: 429'],
  ['POST /v1/refunds: 500'],
  ['The gateway returned a 429 response'],
  ['The gateway returned a 500 response'],
  ['Twilio error 21211'],
  ['Twilio error 21610'],
  ['RPC error code -32000'],
  ['RPC error code -32602'],
  ['ffmpeg exited with 1'],
  ['ffmpeg exited with 137'],
  ['Invalid login: 535 Try again'],
  ['Invalid login: 454 Try again'],
  ['Upload failed with "ECONNRESET"'],
  ['Upload failed with "ETIMEDOUT"'],
  ['Please set "STRIPE_KEY"'],
  ['Please set "DATABASE_URL"'],
  ['[ { "code": "invalid_type", "path": [ "user", "email" ] } ]'],
  ['[ { "code": "invalid_type", "path": [ "user", "phone" ] } ]'],
  ["Field validation for 'Email' failed on the 'required' tag"],
  ["Field validation for 'Email' failed on the 'email' tag"],
  ['Invalid coupon code "SUMMER"', 'Invalid coupon code "WINTER_SALE"', 'Invalid coupon code "x y"'],
  ['Import failed: 312 of 900 rows', 'Import failed: 12 of 40 rows'],
  ['Request req_AbcdefGhijklmn: declined', 'Request req_A1cdefGhijklmn: declined'],
  [
    'S3: PutObject, RequestID: QWERTY, HostID: ab3+dEf/ghIjk+Lm9n/QQ==, api error SlowDown',
    'S3: PutObject, RequestID: 4A7F, HostID: Zz/kkPq+r7/xyz=, api error SlowDown',
  ],
  ['connect EHOSTUNREACH 2a00:abcd:4001:f:0:0:0:face:443', 'connect EHOSTUNREACH 10.0.0.1:443'],
  ['Invalid `prisma.user.update()` invocation'],
  ['Invalid `prisma.order.update()` invocation'],
  ['E11000 index: phone_1 dup key'],
  ['E11000 index: email_1 dup key'],
  ['Mailgun: 401'],
  ['Mailgun: 503'],
  ['Send failed, responseCode: 401'],
  ['Send failed, responseCode: 503'],
  ['421-4.7.0 Refused'],
  ['550-5.7.1 Refused'],
  ['Refused: {"detail":"Quota reached"}'],
  ['Refused: {"detail":"Plan ended"}'],
  ['UPDATE a SET b = ?; args: [7]; err: deadlock', 'UPDATE a SET b = ?; args: [ada]; err: deadlock'],
  ['UPDATE a SET b = ?; args: [7]; err: read only'],
  ['INSERT INTO a VALUES (1) failed with code 1213'],
  ['INSERT INTO a VALUES (1) failed with code 1062'],
  ['Template error in <html> element: no lang'],
  ['Template error in <html> element: no body'],
  ['exec: "ffmpeg": executable file not found'],
  ['exec: "pdftotext": executable file not found'],
  ["Duplicate entry 'Ines O'Neill-7' for key 'name'", "Duplicate entry 'bo' for key 'name'"],
  ['Refund of $4.70 is too large', 'Refund of £1,200.00 is too large'],
  ['certificate is valid for a.com, *.b.net, not c.io', 'certificate is valid for d.org, not e.io'],
  ['Cannot pay out 10.51 EUR', 'Cannot pay out 7 USD'],
  ['is not in the altnames: DNS:*.a.com, DNS:b.net', 'is not in the altnames: DNS:c.org'],
  ['Lease ended Mon Jan  2 15:04:05 2006', 'Lease ended Tue Feb  3 15:04:05 2026'],
];

test.each(causes.filter((messages) => messages.length > 1))('one cause: %s', (...messages) => {
  expect(messages.map(causeOf)).toEqual(messages.map(() => causeOf(messages[0])));
});

test('errors that an operator would treat differently stay apart', () => {
  const keys = causes.map(([message]) => causeOf(message));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('a pattern still reads as the error', () => {
  expect(
    formatPattern(
      tokenizeError('HTTP 429 from https://hooks.acme.com/ep_1154 for ada@example.com after 1.5s'),
    ),
  ).toBe('HTTP 429 from https://hooks.acme.com/<id> for <email> after <n>');
});

test.each([
  'a',
  '"',
  'a.',
  '1:',
  'a@',
  "'\\",
  '#<A ',
  '1-',
  'SELECT ',
  'SELECT (',
  'SELECT a, ',
  '\n',
  ' \n',
  '::',
  'a/',
  '<html>',
  'params: [',
])('a megabyte of %s gives a short pattern', (piece) => {
  expect(formatPattern(toSignature(piece.repeat(2 ** 20)).tokens).length).toBeLessThanOrEqual(400);
});

test.each([`x\n${' '.repeat(30_000)}x`, `SELECT a FROM b WHERE x = decode(${'Zq7X'.repeat(7000)})`])(
  'a long run within a line gives a short pattern %#',
  (error) => {
    expect(formatPattern(toSignature(error).tokens).length).toBeLessThanOrEqual(400);
  },
);
