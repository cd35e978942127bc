import {
  badVerdicts,
  type Connection,
  type Queue,
  type Snapshot,
  type Verdict,
} from '@queue-inspector/shared/contracts';
import { MINUTE, SECOND } from '../../lib/time.ts';

const BETWEEN_MESSAGES_MS = 30 * SECOND;
const REST_MS = 5 * MINUTE;
/** Rides out a reconnect, and the moment at start before the first answer. */
const LOST_AFTER_MS = 15 * SECOND;

/** Pausing a queue or losing sight of it mends nothing, so neither is here. */
const recoveries: readonly Verdict['kind'][] = ['draining', 'flowing', 'idle'];

/** 0 for a verdict that is not bad. */
export const severityOf = ({ kind }: Verdict) => badVerdicts.toReversed().indexOf(kind) + 1;

export interface News {
  connections: Connection[];
  queues: Queue[];
}

/** What was last said about each subject. One that was never mentioned counts as well. */
class Told {
  readonly #last = new Map<string, { severity: number; at: number }>();

  /** Answers whether this is news, and if so takes it as told. Getting worse is news, and so is getting well. */
  tell(subject: string, severity: number, now: number): boolean {
    const last = this.#last.get(subject) ?? { severity: 0, at: -Infinity };
    const changed = severity > last.severity || (severity === 0 && last.severity > 0);
    if (!changed || now - last.at < REST_MS) return false;
    this.#last.set(subject, { severity, at: now });
    return true;
  }

  forgetAllBut(present: Set<string>, now: number): void {
    for (const [subject, { at }] of this.#last)
      if (!present.has(subject) && now - at >= REST_MS) this.#last.delete(subject);
  }
}

/** Picks what is worth a message. A change held back by a rest is told after it, if it still holds. */
export class AlertTracker {
  readonly #queues = new Told();
  readonly #connections = new Told();
  readonly #downSince = new Map<string, number>();
  #lastMessageAt = -Infinity;

  newsIn({ sampledAt: now, connections, queues }: Snapshot): News | undefined {
    for (const { name, status } of connections) {
      if (status === 'up') this.#downSince.delete(name);
      else if (!this.#downSince.has(name)) this.#downSince.set(name, now);
    }
    if (now - this.#lastMessageAt < BETWEEN_MESSAGES_MS) return undefined;

    this.#queues.forgetAllBut(new Set(queues.map(({ id }) => id)), now);
    const news = {
      connections: connections.filter((connection) => this.#tellConnection(connection, now)),
      queues: queues.filter((queue) => this.#tellQueue(queue, now)),
    };
    if (news.connections.length + news.queues.length === 0) return undefined;
    this.#lastMessageAt = now;
    return news;
  }

  #tellConnection({ name }: Connection, now: number): boolean {
    const downSince = this.#downSince.get(name);
    if (downSince === undefined) return this.#connections.tell(name, 0, now);
    return now - downSince >= LOST_AFTER_MS && this.#connections.tell(name, 1, now);
  }

  #tellQueue({ id, verdict }: Queue, now: number): boolean {
    const severity = severityOf(verdict);
    return (severity > 0 || recoveries.includes(verdict.kind)) && this.#queues.tell(id, severity, now);
  }
}
