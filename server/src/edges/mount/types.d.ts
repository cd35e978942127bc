import type { IncomingMessage, ServerResponse } from 'node:http';

// The package's public types. The build copies this file as it is, so it imports nothing of ours.

export type Role = 'viewer' | 'support' | 'operator' | 'admin';

export interface User {
  /** What the ledger records. */
  id: string | number;
  /** Without one, they are told that they have no role here. */
  role: Role | null | undefined;
  /** Limits the role to the queues with these names. `*` stands for any text. */
  queues?: string[];
}

type Mapping = Record<string, unknown>;

/** The keys of the config file, which config.example.yaml explains. */
export interface Settings {
  /** A URL, one connection's options, or connections by name. */
  redis?: string | string[] | object;
  /** The path that the handler is mounted at, as a browser sees it. */
  basePath?: string;
  /** A PostgreSQL URL. Replicas need one, and so does a host without a disk of its own. */
  database?: string;
  dataDir?: string;
  publicUrl?: string;
  allowedHosts?: string[];
  readOnly?: boolean;
  requireReason?: boolean;
  approvals?: Mapping[];
  backends?: string[];
  bullPrefix?: string;
  asynqPrefix?: string;
  sidekiqPrefix?: string;
  redactKeys?: string[];
  redactPaths?: string[];
  redactUsualKeys?: boolean;
  environment?: string;
  environmentTone?: 'danger' | 'warning' | 'info';
  links?: Record<string, string>;
  redisPercent?: number;
  unwatchedSeconds?: number;
  historyDays?: number;
  runsMegabytes?: number;
  undoHours?: number;
  undoMegabytes?: number;
  webhookUrl?: string;
  alerts?: Mapping;
  queues?: Record<string, Mapping>;
  /** The host listens, so this has no effect. */
  host?: string;
  /** The host listens, so this has no effect. */
  port?: number;
  /** The host's framework says whom it trusts, so this has no effect. */
  trustedProxies?: string[];
}

// oxlint-disable-next-line typescript/no-explicit-any -- the host's framework and middleware decide what it holds
type HostRequest = any;

export interface InspectorOptions<Request = HostRequest> extends Settings {
  /** A config file, for what these options and the environment leave unset. */
  config?: string;
  /** Says who a request is from. It gets what the handler was given. Without it, only API tokens are let in. */
  authenticate?: (
    request: Request,
  ) => User | null | undefined | false | Promise<User | null | undefined | false>;
}

export interface Inspector {
  /** For Express, NestJS and `node:http`, or as a route's handler in Fastify. It answers every request itself. */
  handler: (
    request: IncomingMessage | { raw: IncomingMessage },
    response: ServerResponse | { raw: ServerResponse; hijack(): unknown },
  ) => void;
  /** Ends each running operation after its batch in flight, and closes every connection, live streams too. */
  close: () => Promise<void>;
}

/** Starts a console in a thread of its own. It rejects if a setting is wrong, but not if Redis or PostgreSQL is down. */
export function createInspector<Request = HostRequest>(
  options?: InspectorOptions<Request>,
): Promise<Inspector>;
