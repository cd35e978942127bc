import type { ConnectionStatus, Queue } from '@queue-inspector/shared/contracts';
import { type Alert, rankSeverity } from './tracker.ts';

const LISTED_QUEUES = 10;
const LITERAL_CHARACTERS = 150;

/** The only three that Slack decodes. */
const escape = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

/** Slack has no escape for `*`, `_` or `:emoji:`, but leaves them alone in a code span. */
function literal(text: string): string {
  const line = text.replaceAll('`', "'").replace(/\s+/g, ' ').trim();
  const short = line.length > LITERAL_CHARACTERS ? `${line.slice(0, LITERAL_CHARACTERS)}…` : line;
  return `\`${escape(short.toWellFormed()) || ' '}\``;
}

const link = (url: string, label: string) => `<${escape(url)}|${label}>`;

function connectionLine({ name, status }: ConnectionStatus, consoleUrl: string): string {
  return status === 'up'
    ? `${link(consoleUrl, 'Reconnected')} to Redis ${literal(name)}.`
    : `${link(consoleUrl, 'Lost the connection')} to Redis ${literal(name)}. Its queues are unknown until it is back.`;
}

function queueLine({ id, name, connection, verdict, topError }: Queue, consoleUrl: string): string {
  const headline = rankSeverity(verdict) > 0 ? `Queue ${verdict.kind}` : 'Queue recovered';
  const page = `${consoleUrl}queues/${encodeURIComponent(id)}`;
  const error = verdict.kind === 'failing' && topError ? ` · ${literal(topError)}` : '';
  return `${link(page, headline)}: ${literal(name)} on ${literal(connection)} · ${literal(verdict.text)}${error}`;
}

/** The body for an incoming webhook. `consoleUrl` ends with a slash. */
export function buildSlackMessage({ connections, queues }: Alert, consoleUrl: string) {
  const worstFirst = queues.toSorted((a, b) => rankSeverity(b.verdict) - rankSeverity(a.verdict));
  const lines = [
    ...connections.map((connection) => connectionLine(connection, consoleUrl)),
    ...worstFirst.slice(0, LISTED_QUEUES).map((queue) => queueLine(queue, consoleUrl)),
  ];
  const unlisted = worstFirst.slice(LISTED_QUEUES);
  if (unlisted.length > 0) {
    const bad = unlisted.filter(({ verdict }) => rankSeverity(verdict) > 0).length;
    const more = link(consoleUrl, `${unlisted.length} more`);
    lines.push(`And ${more}: ${bad} in trouble, ${unlisted.length - bad} recovered.`);
  }
  return { text: lines.join('\n'), unfurl_links: false, unfurl_media: false };
}
