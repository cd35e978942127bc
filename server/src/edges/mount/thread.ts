import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent } from 'node:http';
import { Worker } from 'node:worker_threads';
import type { Address } from './forward.ts';

const RESTART_MS = 1000;

export interface Launch {
  settings: object;
  secret: string;
}

/** The thread's one message. */
export type Report = { port: number; basePath: string } | { error: string };

/** The thread that the console runs in, so that no work or fault of its own reaches the host. */
export class ConsoleThread {
  /** Absent while it does not run. */
  address: Address | undefined;
  readonly #launch: Launch;
  readonly #agent = new Agent({ keepAlive: true, timeout: 30_000 });
  #worker: Worker | undefined;
  #restart: NodeJS.Timeout | undefined;
  #closing: Promise<void> | undefined;

  private constructor(settings: object) {
    this.#launch = { settings, secret: randomUUID() };
  }

  static async start(settings: object): Promise<ConsoleThread> {
    for (const [key, value] of Object.entries(settings)) {
      try {
        structuredClone(value);
      } catch {
        throw new TypeError(
          `${key}: must be plain data, such as a URL or options, and not a client or a function.`,
        );
      }
    }
    const thread = new ConsoleThread(settings);
    await thread.#run();
    return thread;
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #run(): Promise<void> {
    // The host's flags, such as its TypeScript loader, are not for us.
    const worker = new Worker(new URL('worker.js', import.meta.url), {
      workerData: this.#launch,
      execArgv: [],
    });
    this.#worker = worker.once('exit', () => (this.#worker = this.address = undefined));
    const [report]: Report[] = await once(worker, 'message');
    if (!report || 'error' in report) throw new Error(report?.error);
    this.address = { ...report, secret: this.#launch.secret, agent: this.#agent };
    if (!this.#closing) worker.unref();
    worker.on('error', (error) => this.#restartAfter(error));
  }

  #restartAfter(error: unknown): void {
    console.error('Queue Inspector has failed:', error);
    if (this.#closing) return;
    const restart = () => void this.#run().catch((cause: unknown) => this.#restartAfter(cause));
    this.#restart = setTimeout(restart, RESTART_MS).unref();
  }

  async #close(): Promise<void> {
    clearTimeout(this.#restart);
    const worker = this.#worker;
    worker?.ref();
    worker?.postMessage('close');
    if (worker) await new Promise((resolve) => worker.once('exit', resolve));
    this.#agent.destroy();
  }
}
