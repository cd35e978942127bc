import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from './redactor.ts';
import { maskPreview } from './rows.ts';
import { usualSecrets } from '../../config/redaction.ts';

function masking(settings, name = '') {
  const redactor = new Redactor({ keys: usualSecrets, paths: [], ...settings });
  return {
    text: (text) => redactor.mask(name, (mask) => mask.text(text)),
    payload: (text) => redactor.mask(name, (mask) => mask.payload(text)),
    bytes: (bytes) => redactor.mask(name, (mask) => mask.bytes(bytes)),
    preview: (text) => redactor.mask(name, (mask) => maskPreview(text, mask)),
  };
}

const redactor = masking({ paths: ['user.ssn', 'cards.*.number', '1'] });
const byKeysAlone = masking({});

test.each([
  ['{"password":"a\\"b", "n": 9007199254740993.0}', '{"password":"[redacted]", "n": 9007199254740993.0}'],
  [
    '{"accessToken":7,"API_KEY":"x","authtoken":"x"}',
    '{"accessToken":"[redacted]","API_KEY":"[redacted]","authtoken":"[redacted]"}',
  ],
  [
    '{"credentials":{"user":"u","keys":["k"]},"token":null}',
    '{"credentials":{"user":"[redacted]","keys":["[redacted]"]},"token":null}',
  ],
  ['{"pass\\u0077ord":"x"}', '{"pass\\u0077ord":"[redacted]"}'],
  [
    '{"body":"{\\"token\\":\\"x y\\",\\"cvv\\":123,\\"a\\":1}"}',
    '{"body":"{\\"token\\":\\"[redacted]\\",\\"cvv\\":\\"[redacted]\\",\\"a\\":1}"}',
  ],
  ['{"url":"https://u:p@h/a?token=x&b=1"}', '{"url":"https://u:[redacted]@h/a?token=[redacted]&b=1"}'],
  ['{"a":1,"secret":"cut of', '{"a":1,"secret":"[redacted]"'],
  ['[{"name":"DB_PASSWORD","value":"x"}]', '[{"name":"DB_PASSWORD","value":"[redacted]"}]'],
  ['{"headers":[["X-Api-Key","x"]]}', '{"headers":[["X-Api-Key","[redacted]"]]}'],
  ['{"fields":["password","email"]}', '{"fields":["password","email"]}'],
  ['["psql","--password","x","db"]', '["psql","--password","[redacted]","db"]'],
  ['{"pwd":"x","db_pwd":"x"}', '{"pwd":"[redacted]","db_pwd":"[redacted]"}'],
  ['{"tokenCount":7,"token_type":"mac"}', '{"tokenCount":7,"token_type":"mac"}'],
  ['{"cookies":["x"]}', '{"cookies":["[redacted]"]}'],
  ['user=u&password=p', 'user=u&password=[redacted]'],
  [
    '{"tokenizer":"bpe","max_tokens":5,"label":"Password:","a":"b"}',
    '{"tokenizer":"bpe","max_tokens":5,"label":"Password:","a":"b"}',
  ],
])('%s', (payload, masked) => {
  expect(byKeysAlone.payload(payload)).toBe(masked);
});

test('a key that is listed is masked, although it looks like a mere count', () => {
  const listing = masking({ keys: ['tokenCount'] });
  expect(listing.payload('{"tokenCount":7}')).toBe('{"tokenCount":"[redacted]"}');
});

test('a path masks that place alone', () => {
  expect(redactor.payload('{"user":{"ssn":1,"id":2},"ssn":3,"cards":[{"number":4}]}')).toBe(
    '{"user":{"ssn":"[redacted]","id":2},"ssn":3,"cards":[{"number":"[redacted]"}]}',
  );
  expect(redactor.payload('["a","b"]')).toBe('["a","[redacted]"]');
});

test('a URL that is cut within its password does not show the start of it', () => {
  expect(byKeysAlone.preview('postgres://u:s3cr'.padStart(500))).not.toContain('s3cr');
  expect(byKeysAlone.preview('http://host:8080')).toBe('http://host:8080');
});

test('the preview of a protobuf that happens to be valid UTF-8 is withheld like its payload', () => {
  expect(byKeysAlone.preview('\n\x08password\x12\x06s3cr3t')).toBe('[redacted]');
});

test('binary data goes whole if it names a secret, and stays as it is if not', () => {
  const plain = Buffer.from([0xff, 0x00]);
  expect(redactor.bytes(plain)).toBe(plain);
  expect(redactor.bytes(Buffer.from('\x81\xa8password\xa1x', 'latin1')).toString()).toBe('[redacted]');
});

test('wherever a secret is and wherever the text is cut, it does not show, and whole JSON stays JSON', () => {
  fc.assert(
    fc.property(fc.jsonValue({ maxDepth: 2 }), fc.string(), fc.nat(), (other, noise, cut) => {
      const payload = JSON.stringify({ other, deep: [{ Password: `${noise}§§§` }], text: `token=${noise}` });
      expect(byKeysAlone.payload(payload.slice(0, cut % payload.length))).not.toContain('§');
      expect(JSON.parse(byKeysAlone.payload(payload)).deep).toEqual([{ Password: '[redacted]' }]);
    }),
    { seed: 4747, numRuns: 500 },
  );
});

test('JSON too deep to read is withheld', () => {
  expect(byKeysAlone.payload(`${'['.repeat(100_000)}{"token":"x"}`)).toBe('[redacted]');
});

test.each(
  'tokens refresh_tokens pass smtpPass dbpass credential jwt idToken tokensById secret_id APIKey otp SECRETKEY masterKey creds pass_confirmation passwordResetUrl'.split(
    ' ',
  ),
)('the key %s is masked', (key) => {
  expect(byKeysAlone.payload(`{"${key}":["s3cr3t"]}`)).toBe(`{"${key}":["[redacted]"]}`);
  expect(byKeysAlone.text(`Refused ${key}=s3cr3t`)).toBe(`Refused ${key}=[redacted]`);
});

test.each([
  ...'apiKeyId tokenId token_ids secretName SecretId passwordChangedAt token_expires_in credentialId'.split(
    ' ',
  ),
  ...'tokenExpiresAtMs passwordLastChanged apiKeyLast4 token_url secretRef idempotencyToken'.split(' '),
  ...'bypass compass passenger boardingPass passRate'.split(' '),
])('the key %s only mentions a secret', (key) => {
  expect(byKeysAlone.payload(`{"${key}":"k_17"}`)).toBe(`{"${key}":"k_17"}`);
  expect(byKeysAlone.text(`Refused ${key}=k_17`)).toBe(`Refused ${key}=k_17`);
});

test('a flag or a count is no secret under a usual key, and is one under a listed key', () => {
  const payload = '{"hasPassword":true,"prompt_tokens":812,"pass":2,"isVip":true,"vipId":7}';
  expect(byKeysAlone.payload(payload)).toBe(payload);
  expect(masking({ keys: ['vip'] }).payload(payload)).toContain('"isVip":"[redacted]","vipId":"[redacted]"');
  expect(byKeysAlone.text('max_tokens: 4096 is too large')).toBe('max_tokens: 4096 is too large');
});

test.each([
  '{"name":"password","type":"text","value":"§"}',
  '{"value":"§","required":true,"name":"user[password]"}',
  '{"Key":"Api Key","Values":["§"]}',
  '{"name":"/prod/db/password","newValue":"§"}',
  '{"fields":[{"id":"f1","type":"password","value":{"text":"§"}}]}',
])('a neighbour names the secret of %s', (payload) => {
  expect(byKeysAlone.payload(payload.replace('§', 's3cr3t'))).toBe(payload.replace('§', '[redacted]'));
});

const wrapped = (args) => JSON.stringify([{ job_class: 'Job', job_id: 'a1', arguments: args }]);

test.each([
  ['1', (secret) => wrapped([7, secret])],
  ['0.card.pan', (secret) => wrapped([{ card: { pan: secret } }])],
  ['card.pan', (secret) => wrapped([7, { card: { pan: secret } }])],
  ['card.pan', (secret) => JSON.stringify([7, { card: { pan: secret } }])],
  ['ssn', (secret) => wrapped(['Mailer', 'form', 'deliver_now', { params: { ssn: secret }, args: [] }])],
  ['body.ssn', (secret) => JSON.stringify({ body: JSON.stringify({ ssn: secret }) })],
])('the path %s reaches through wrappers', (path, payloadWith) => {
  expect(masking({ paths: [path] }).payload(payloadWith('s3cr3t'))).toBe(payloadWith('[redacted]'));
});

const user = { _aj_globalid: 'gid://shop/User/7' };

test.each([
  [
    '',
    (token) =>
      wrapped(['Devise::Mailer', 'reset_password_instructions', 'deliver_now', { args: [user, token, {}] }]),
  ],
  [
    '',
    (token) => wrapped(['CustomerAccountMailer', 'confirmation_instructions', 'deliver_now', user, token]),
  ],
  ['PasswordResetWorker', (token) => JSON.stringify(['9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d', token])],
])('a token that is passed by position is masked: %s %#', (name, payloadWith) => {
  for (const token of ['x7Ks-2mQv_Lw9ZpYdR4n', 'xyKsQamQvtLwnZpYdRan'])
    expect(masking({}, name).payload(payloadWith(token))).toBe(payloadWith('[redacted]'));
});

test('where Devise has its token, it is masked whatever it looks like', () => {
  const mail = (token) =>
    wrapped(['Devise::Mailer', 'unlock_instructions', 'deliver_now', { args: [user, token] }]);
  expect(byKeysAlone.payload(mail('sx_yq-zkvbwmtrhdpnfa'))).toBe(mail('[redacted]'));
});
