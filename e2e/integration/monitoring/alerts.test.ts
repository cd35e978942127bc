import { expect, test } from 'vitest';
import { AlertTracker } from '../../../server/src/features/alerts/tracker.ts';
import { buildSlackMessage } from '../../../server/src/features/alerts/slack.ts';
import { queueOf, snapshotAt } from './snapshots.ts';

const CONSOLE = 'https://queues.example.com/ops/';

/** The alerts about one queue that has each verdict in turn. */
function alertsFor(kinds: string, everySeconds = 600) {
  const tracker = new AlertTracker();
  return kinds
    .split(' ')
    .flatMap(
      (kind, turn) => tracker.nextAlert(snapshotAt(turn * everySeconds, [queueOf('q', kind)]))?.queues ?? [],
    )
    .map(({ verdict }) => verdict.kind)
    .join(' ');
}

test.each([
  ['idle flowing idle draining paused unknown flowing', ''],
  ['flowing stuck stuck draining flowing', 'stuck draining'],
  ['failing unknown failing paused failing', 'failing'],
  ['failing paused unknown idle', 'failing idle'],
  ['growing failing growing failing stuck', 'growing failing stuck'],
])('of "%s" it tells "%s"', (kinds, expected) => {
  expect(alertsFor(kinds)).toBe(expected);
});

test('a change during the rest is sent after it, only if it still holds', () => {
  expect(alertsFor('failing idle failing idle failing failing failing', 60)).toBe('failing');
  expect(alertsFor('failing idle idle idle idle', 60)).toBe('failing');
  expect(alertsFor('failing idle idle idle idle idle', 60)).toBe('failing idle');
});

test('queues that turn bad one after another share a message', () => {
  const tracker = new AlertTracker();
  const queues = Array.from({ length: 31 }, (_, index) => queueOf(`q${index}`, 'stuck'));
  const messages = queues.flatMap(
    (_, second) => tracker.nextAlert(snapshotAt(second, queues.slice(0, second + 1))) ?? [],
  );
  expect(messages.map((alert) => alert.queues.length)).toEqual([1, 30]);
});

test('a lost connection is one message and no recovery, and a blip is none', () => {
  const tracker = new AlertTracker();
  const at = (seconds, kind, status) => {
    const alert = tracker.nextAlert(snapshotAt(seconds, [queueOf('a', kind), queueOf('b', kind)], status));
    return alert && buildSlackMessage(alert, CONSOLE).text.split('\n');
  };
  expect(at(0, 'stuck', 'up')).toHaveLength(2);
  expect(at(600, 'unknown', 'down')).toBeUndefined();
  expect(at(610, 'stuck', 'up')).toBeUndefined();
  expect(at(620, 'unknown', 'down')).toBeUndefined();
  expect(at(640, 'unknown', 'down')).toEqual([expect.stringContaining('Lost the connection')]);
  expect(at(2000, 'unknown', 'down')).toBeUndefined();
  expect(at(2010, 'stuck', 'up')).toEqual([expect.stringContaining('Reconnected')]);
});

test('a long message names the worst queues and counts the rest', () => {
  const many = (kind, length) => Array.from({ length }, (_, index) => queueOf(`${kind}${index}`, kind));
  const queues = [...many('idle', 5), ...many('growing', 30), queueOf('worst', 'stuck')];
  const lines = buildSlackMessage({ connections: [], queues }, CONSOLE).text.split('\n');
  expect(lines).toHaveLength(11);
  expect(lines[0]).toBe(
    `<${CONSOLE}queues/id-worst|Queue stuck>: \`worst\` on \`default\` · \`It is stuck\``,
  );
  expect(lines[10]).toBe(`And <${CONSOLE}|26 more>: 21 in trouble, 5 recovered.`);
});

test('names and reasons stay text in Slack', () => {
  const verdict = { kind: 'stuck', text: 'a`\n*b* & <https://example.com|c>' };
  const queues = [queueOf('<!channel>', 'stuck', { verdict })];
  expect(buildSlackMessage({ connections: [], queues }, CONSOLE).text).toContain(
    "`&lt;!channel&gt;` on `default` · `a' *b* &amp; &lt;https://example.com|c&gt;`",
  );
});
