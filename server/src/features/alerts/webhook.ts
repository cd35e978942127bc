import type { Snapshot } from '@queue-inspector/shared/contracts';
import retry from 'p-retry';
import type { Log } from '../../lib/log.ts';
import { SECOND } from '../../lib/time.ts';
import { AlertTracker } from './tracker.ts';
import { buildSlackMessage } from './slack.ts';

const RETRIES = 2;

interface Options {
  /** A secret: whoever knows it can post. */
  url: string;
  consoleUrl: string;
  timeoutMs?: number;
  firstRetryAfterMs?: number;
}

class Refusal extends Error {
  readonly isPassing: boolean;

  constructor(status: number) {
    super(`it answered ${status}`);
    this.isPassing = status >= 500 || status === 408 || status === 429;
  }
}

/** Never the text of fetch's own errors, which can quote the URL. */
function describeError(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  const { name, cause } = error as Error & { cause?: { code?: string } };
  return name === 'TimeoutError' ? 'it did not answer in time' : (cause?.code ?? 'it could not be reached');
}

/** Posts the alerts that snapshots call for to a Slack-compatible incoming webhook. */
export class Webhook {
  readonly #tracker = new AlertTracker();
  readonly #options: Options;
  readonly #log: Log;

  constructor(options: Options, log: Log) {
    this.#options = options;
    this.#log = log;
  }

  /** Never rejects. */
  async observe(snapshot: Snapshot): Promise<void> {
    const alert = this.#tracker.nextAlert(snapshot);
    if (!alert) return;
    const { consoleUrl, firstRetryAfterMs = 2 * SECOND } = this.#options;
    const message = buildSlackMessage(alert, consoleUrl);
    try {
      await retry(() => this.#post(message), {
        retries: RETRIES,
        minTimeout: firstRetryAfterMs,
        shouldRetry: ({ error }) => !(error instanceof Refusal) || error.isPassing,
      });
    } catch (error) {
      this.#log.warn({ text: message.text }, `The webhook did not take a message: ${describeError(error)}`);
    }
  }

  async #post(message: object): Promise<void> {
    const { url, timeoutMs = 5 * SECOND } = this.#options;
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(message),
      redirect: 'manual',
      signal: AbortSignal.timeout(timeoutMs),
    });
    await response.body?.cancel();
    if (!response.ok) throw new Refusal(response.status);
  }
}
