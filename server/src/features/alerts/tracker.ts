import {
  badVerdicts,
  type ConnectionStatus,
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
export const rankSeverity = ({ kind }: Verdict) => badVerdicts.toReversed().indexOf(kind) + 1;

export interface Alert {
  connections: ConnectionStatus[];
  queues: Queue[];
}

/** The last alert about each queue or connection. One that has had none counts as healthy. */
class AlertLog {
  readonly #last = new Map<string, { severity: number; at: number }>();

  /** Notes an alert if one is due, and returns whether it is: on getting worse, and on recovering. */
  add(id: string, severity: number, now: number): boolean {
    const last = this.#last.get(id) ?? { severity: 0, at: -Infinity };
    const changed = severity > last.severity || (severity === 0 && last.severity > 0);
    if (!changed || now - last.at < REST_MS) return false;
    this.#last.set(id, { severity, at: now });
    return true;
  }

  forgetAllBut(present: Set<string>, now: number): void {
    for (const [id, { at }] of this.#last) if (!present.has(id) && now - at >= REST_MS) this.#last.delete(id);
  }
}

/** Picks what is worth a message. A change held back by a rest is sent after it, if it still holds. */
export class AlertTracker {
  readonly #queues = new AlertLog();
  readonly #connections = new AlertLog();
  readonly #downSince = new Map<string, number>();
  #lastMessageAt = -Infinity;

  nextAlert({ sampledAt: now, connections, queues }: Snapshot): Alert | undefined {
    for (const { name, status } of connections) {
      if (status === 'up') this.#downSince.delete(name);
      else if (!this.#downSince.has(name)) this.#downSince.set(name, now);
    }
    if (now - this.#lastMessageAt < BETWEEN_MESSAGES_MS) return undefined;

    this.#queues.forgetAllBut(new Set(queues.map(({ id }) => id)), now);
    const alert = {
      connections: connections.filter((connection) => this.#addConnection(connection, now)),
      queues: queues.filter((queue) => this.#addQueue(queue, now)),
    };
    if (alert.connections.length + alert.queues.length === 0) return undefined;
    this.#lastMessageAt = now;
    return alert;
  }

  #addConnection({ name }: ConnectionStatus, now: number): boolean {
    const downSince = this.#downSince.get(name);
    if (downSince === undefined) return this.#connections.add(name, 0, now);
    return now - downSince >= LOST_AFTER_MS && this.#connections.add(name, 1, now);
  }

  #addQueue({ id, verdict }: Queue, now: number): boolean {
    const severity = rankSeverity(verdict);
    return (severity > 0 || recoveries.includes(verdict.kind)) && this.#queues.add(id, severity, now);
  }
}
