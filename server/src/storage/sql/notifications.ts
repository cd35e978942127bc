import { EventEmitter } from 'node:events';

interface Topics {
  /** The name of a task whose lease asks it to stop. */
  stop: [task: string];
  /** Queues that have been written to. */
  change: [queueIds: string[]];
  /** Asks whoever records a connection's runs to bring these queues up to now. */
  'catch-up': [request: string, connection: string, queueIds: string[]];
  'caught-up': [request: string];
}

export type Notification = { [Topic in keyof Topics]: [Topic, ...Topics[Topic]] }[keyof Topics];

/** Emits what the other processes send. A notification can be lost, so it may only spare them a wait. */
export class Notifications extends EventEmitter<Topics> {
  readonly #deliver: ((notification: Notification) => Promise<unknown>) | undefined;

  /** SQLite has no way to deliver one. */
  constructor(deliver?: (notification: Notification) => Promise<unknown>) {
    super();
    this.setMaxListeners(0);
    this.#deliver = deliver;
  }

  get canSend(): boolean {
    return this.#deliver !== undefined;
  }

  send(...notification: Notification): void {
    this.#deliver?.(notification).catch(() => {});
  }
}
