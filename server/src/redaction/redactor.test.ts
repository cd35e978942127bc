import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Redactor } from './redactor.ts';
import { maskPreview } from './rows.ts';
import { usualSecrets } from './rules.ts';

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

test.each([
  ['401 with Authorization: Bearer abc.def', '401 with Authorization: [redacted]'],
  ['Login failed for {:password=>"a b"}', 'Login failed for {:password=>"[redacted]"}'],
  ["Bad config { apiKey: 'k' }", "Bad config { apiKey: '[redacted]' }"],
  ['cannot refresh token: connection refused', 'cannot refresh token: connection refused'],
  ['Unexpected token < in JSON', 'Unexpected token < in JSON'],
])('in an error: %s', (error, masked) => {
  expect(redactor.text(error)).toBe(masked);
});

test.each([
  'Authorization: ApiKey §',
  'Authorization: Digest username="§", response=§',
  'Cookie: a=§; session=§',
  'map[Authorization:[Bearer §]]',
  '422 for {"credentials":{"a":"}","b":"§"}}',
  '422 for {\\"token\\":\\"a\\\\\\"§\\"}',
  '"password":   "§"',
  'password:\t§',
  `password='a"§'`,
  'user[password]=§',
  'user%5Bpassword%5D=§',
  'next=a%3Ftoken%3D§',
  '<wsse:Password>a §</wsse:Password>',
  'Key (token)=(§) already exists',
  'redis://u:p@§@h:1',
  'u:§@tcp(h:3306)/db',
  'Bearer § was rejected',
  'Uid=app;Pwd=§;',
  'Command failed: mysql --password § -h db',
  'login --api-key  a;§',
  'Request failed: {"fields":[{"name":"password","type":"text","value":"§"}]}',
  "Got { value: '§', name: 'apiKey' }",
  '<input name="password" value="§">',
  'UPDATE users [["api_token", "§"], ["id", 7]]',
  'Incorrect API key provided: Zq7Xw2Lp9R§.',
  "Invalid token 'Zq7Xw2Lp9R§'",
  "CREATE USER a WITH PASSWORD '§'",
  'password=Se&kret,52;§ y',
  "password: \u001B[32m'§'",
  '{\n "password":\n  "§"',
  'password: |\n  one\n  §\nhost: db',
  'Content-Disposition: form-data; name="password"\r\n\r\n§\r\n',
  '<wsse:Password Type="text">§</wsse:Password>',
  '<token><![CDATA[§]]></token>',
  '{&quot;password&quot;:&quot;§&quot;}',
  'body=%7B%22password%22%3A%22§%22%7D',
  'postgres://app:Zq7/§+Lp9@db/shop',
  'https://Zq7Xw2Lp9R§@git.example.com',
  'GET /maps?key=Zq7Xw2Lp9R§',
  'curl -s -u admin:§ https://a',
  'mysqldump -h db -p§ shop',
  `insert into "users" ("email", "password") values ('a', 'b'), (lower('c'), '§')`,
  'https://a.example.com/verify-email/Zq7Xw2Lp9RZq7X§',
  "---\n- !ruby/class 'Devise::Mailer'\n- :reset_password_instructions\n- - 7\n  - Zq7Xw2Lp9RZq7X§\n",
  'login --client-secret "a §"',
  "Command '['psql', '--db-password', '§']' returned 1",
])('no secret is left in %s', (error) => {
  expect(redactor.text(error.replaceAll('§', 's3cr3t'))).not.toContain('s3cr3t');
});

test.each([
  'oauth2: cannot fetch token: 401 Unauthorized',
  'failed to get token: Post "https://a": EOF',
  'failed to refresh token: EOF',
  'Invalid token: expired',
  'Doorkeeper::AccessToken::Expired: too old',
  'OAuth::TokenError: 401',
  'AuthorizationError: Forbidden',
  'ExpiredToken: The provided token has expired',
  'Bearer token is missing',
  'tokenCount=9000 is over the limit',
  '--password is required',
  'psql --password --host db',
  'expected Promise<Token> here',
  'POST https://auth.example.com/oauth/token: 503 - try again',
  'Post "https://auth.example.com/token": dial tcp: i/o timeout',
  'failed to get token: 401',
  'get secret: ResourceNotFoundException: no such secret',
  'fetch credentials: ECONNREFUSED',
  'load credentials: x509: expired',
  'verify jwt: token_expired',
  'payment authorization: declined',
  'Invalid password: Must be longer',
  'Access denied (using password: YES)',
  "Unexpected token: '}'",
  'at refreshToken (/app/token.js:12:5)',
  'secret prod/db-7a not found',
  'https://a.example.com:8443/users/ada@example.com',
])('an error that holds no secret stays whole: %s', (error) => {
  expect(byKeysAlone.text(error)).toBe(error);
});

test('a URL that is cut within its password does not show the start of it', () => {
  expect(byKeysAlone.preview('postgres://u:s3cr'.padStart(500))).not.toContain('s3cr');
  expect(byKeysAlone.preview('http://host:8080')).toBe('http://host:8080');
});

test('the preview of a protobuf that happens to be valid UTF-8 is withheld like its payload', () => {
  expect(byKeysAlone.preview('\n\x08password\x12\x06s3cr3t')).toBe('[redacted]');
});

test('a secret of megabytes is masked', () => {
  expect(byKeysAlone.text(`token=\\"${'a'.repeat(8e6)}`)).toBe('token=\\"[redacted]');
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

// Put together here, so that no scanner takes this file for a leak.
const body = (length) => 'Zq7Xw2Lp9Rt4'.repeat(10).slice(0, length);

test.each([
  ['', `eyJ${body(30)}.eyJ${body(40)}.${body(43)}`],
  ['https://hooks.slack.com/services/', `T${body(8)}/B${body(8)}/${body(24)}`],
  ['https:\\/\\/discord.com\\/api\\/webhooks\\/', `1234567890123\\/${body(60)}`],
  ['https://b.s3.amazonaws.com/a.pdf?X-Amz-Expires=60&X-Amz-Signature=', body(64)],
  ['https://a.blob.core.windows.net/c?sv=2024\\u0026sig=', `${body(40)}%3D`],
  ['https://api.telegram.org/bot123456789:', `AA${body(33)}`],
  ['next=%3Fk%3D', `sk_live_${body(24)}`],
  ['Basic ', `${body(22)}==`],
  ['', `-----BEGIN RSA PRIVATE KEY-----\n${body(64)}\n-----END RSA PRIVATE KEY-----`],
  ...['ghp_', 'github_pat_', 'glpat-', 'xoxb-', 'AIza', 'ya29.', 'sk-proj-', 'sk-ant-', 'whsec_', 'hf_'].map(
    (start) => ['', start + body(40)],
  ),
  ['', `AKIA${body(16).toUpperCase()}`],
  ['', `SG.${body(22)}.${body(43)}`],
])('its shape gives away %s%s', (before, secret) => {
  expect(byKeysAlone.text(`Got ${before}${secret} back`)).toBe(`Got ${before}[redacted] back`);
  expect(byKeysAlone.payload(JSON.stringify([before + secret]))).toBe(
    JSON.stringify([`${before}[redacted]`]),
  );
});

test.each([
  'task-9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d',
  'sk-learn-model-selection-and-tuning',
  `pk_live_${body(24)}`,
  `cus_${body(14)}`,
  'Basic authentication is not supported',
  'https://shop.example.com/a?design=12345678',
])('%s has the shape of no secret', (text) => {
  expect(byKeysAlone.text(text)).toBe(text);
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

const escapeAll = (text) =>
  JSON.stringify(text).replace(/[^ -~]|[<>&]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, '0')}`);

test('where Devise has its token, it is masked whatever it looks like', () => {
  const mail = (token) =>
    wrapped(['Devise::Mailer', 'unlock_instructions', 'deliver_now', { args: [user, token] }]);
  expect(byKeysAlone.payload(mail('sx_yq-zkvbwmtrhdpnfa'))).toBe(mail('[redacted]'));
});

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
  const plain = new Redactor({ keys: usualSecrets, paths: [] });
  fc.assert(
    fc.property(secrets, fc.constantFrom(...spellings), (secret, spell) => {
      const payload = Buffer.from(JSON.stringify({ note: spell(secret), password: secret }));
      const masked = plain.mask('', (mask) => [mask.text(spell(secret)), mask.bytes(payload).toString()]);
      expect(masked.join()).not.toMatch(/Qa|Zebra|Jy/);
    }),
    { seed: 4747, numRuns: 500 },
  );
});

test('a short secret recurs only as a whole word', () => {
  expect(byKeysAlone.payload('{"cvv":737,"note":"cvc 737 for 17370","id":7370}')).toBe(
    '{"cvv":"[redacted]","note":"cvc [redacted] for 17370","id":7370}',
  );
});

test('thousands of secrets in one payload are each masked where they recur', () => {
  const users = Array.from({ length: 5000 }, (_, index) => ({
    url: `/u/${body(9)}${index}x`,
    token: `${body(9)}${index}x`,
  }));
  expect(byKeysAlone.payload(JSON.stringify(users))).not.toContain(body(9));
});

test.each(['eyJ', '-eyJ', 'sk-', '://a:', '&sig=', '-----BEGIN ', 'token=a ', 'Basic ', 'a:', 'token '])(
  'a megabyte of %s is masked without a stall',
  (piece) => {
    expect(byKeysAlone.text(`${piece.repeat(2 ** 20 / piece.length)}@ token=s3cr3t`)).not.toContain('s3cr3t');
  },
);

test.each([
  [{ token: { userId: 'usr_1234', value: 'Zq7Xw2Lp' } }, 'User usr_1234 not found'],
  [{ credentials: { provider: 'google', port: 5432, key: 'Zq7Xw2Lp' } }, 'google refused port 5432'],
  [{ url: 'postgres://postgres:postgres@postgres/shop' }, 'postgres is starting up'],
  [{ tokens: ['order', 'failed'] }, 'The order failed'],
  [{ cvv: '502' }, 'Request failed with status code 502'],
])('what stands beside a secret in %j still shows in the error', (payload, error) => {
  const plain = new Redactor({ keys: usualSecrets, paths: [] });
  expect(plain.maskError({ name: '', payload: Buffer.from(JSON.stringify(payload)), error })).toBe(error);
});

test.each([
  [{ url: 'postgres://app:Zq7%40Xw2%23Lp@db' }, 'Zq7@Xw2#Lp'],
  [{ password: "Zq7'Xw2Lp" }, "Zq7''Xw2Lp"],
  [{ cardNumber: '4000 1234 5678 9010' }, '4000123456789010'],
])('the secret of %j is masked where it is spelled %s', (payload, spelled) => {
  const plain = new Redactor({ keys: usualSecrets, paths: [] });
  const contents = { name: '', payload: Buffer.from(JSON.stringify(payload)), error: `No ${spelled} here` };
  expect(plain.maskError(contents)).toBe('No [redacted] here');
});
