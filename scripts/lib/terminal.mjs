// Set-up talks on stderr, so that stdout holds only what the command itself prints.
import { createInterface } from 'node:readline';

/** A problem the user can fix. It is shown as its message alone, without a stack trace. */
export class SetupError extends Error {}

/** @param {string} message */
export function say(message) {
  console.error(message);
}

export function someoneIsWatching() {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

/**
 * Enter means yes; Ctrl-C and Ctrl-D mean no.
 * @param {string} question
 * @returns {Promise<boolean>}
 */
export function confirm(question) {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    prompt.once('close', () => resolve(false));
    prompt.question(`${question} [Y/n] `, (answer) => {
      resolve(/^(y|yes)?$/i.test(answer.trim()));
      prompt.close();
    });
  });
}
