import { expect, test } from 'vitest';
import { Redactor } from './redactor.ts';
import { usualSecrets } from '../../config/redaction.ts';

const redactor = new Redactor({ keys: usualSecrets, paths: [] });
const maskText = (text) => redactor.mask('', (mask) => mask.text(text));
const maskPayload = (text) => redactor.mask('', (mask) => mask.payload(text));

// Put together here, so that no scanner takes this file for a leak.
const body = (length) => 'Zq7Xw2Lp9Rt4'.repeat(10).slice(0, length);

test.each([
  ['', `eyJ${body(30)}.eyJ${body(40)}.${body(43)}`],
  ['https://hooks.slack.com/services/', `T${body(8)}/B${body(8)}/${body(24)}`],
  ['https:\\/\\/discord.com\\/api\\/webhooks\\/', `1234567890123\\/${body(60)}`],
  ['https://b.s3.amazonaws.com/a.pdf?X-Amz-Expires=60&X-Amz-Signature=', body(64)],
  ['https://a.blob.inspector.windows.net/c?sv=2024\\u0026sig=', `${body(40)}%3D`],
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
  expect(maskText(`Got ${before}${secret} back`)).toBe(`Got ${before}[redacted] back`);
  expect(maskPayload(JSON.stringify([before + secret]))).toBe(JSON.stringify([`${before}[redacted]`]));
});

test.each([
  'task-9b1deb4d-3b7d-4bad-9bdd-2b0d7b3dcb6d',
  'sk-learn-model-selection-and-tuning',
  `pk_live_${body(24)}`,
  `cus_${body(14)}`,
  'Basic authentication is not supported',
  'https://shop.example.com/a?design=12345678',
])('%s has the shape of no secret', (text) => {
  expect(maskText(text)).toBe(text);
});
