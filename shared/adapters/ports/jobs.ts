import type { Row } from '../../contracts/index.ts';
import type { QueueAddress } from './queues.ts';

/** A job. With a version, one occurrence of it, which no longer matches once the job has moved on. */
export interface Target {
  id: string;
  version?: string;
}

export interface PageRequest {
  state: string;
  group?: string;
  limit: number;
  cursor?: string;
  /** In place of a cursor: how many rows to pass over, or, if negative, how far before the end to start. */
  offset?: number;
}

/** One step of a search by id. */
export interface FindStep {
  matches: { queue: QueueAddress; job: Row }[];
  /** How much of the search is behind it, from 0 to 1. */
  progress: number;
}

/** What a scan needs of a job. */
export interface ScannedJob extends Required<Target> {
  name: string;
  /** Whole, and led by its class where the backend stores one. Empty if there is none. */
  error: string;
  /** When it last failed or finished, or else was added. */
  at: number | null;
  /** Whole, if payloads were asked for. Null where it is too large to read. */
  payload?: Buffer | null;
  /** The error may quote a secret of the payload, so it must not be shown. */
  isErrorUnchecked?: boolean;
}

/** What a job's secrets are looked for in. */
export type Contents = Pick<ScannedJob, 'name' | 'error' | 'payload' | 'isErrorUnchecked'>;

export interface ScanOptions {
  state: string;
  payloads: boolean;
  /** Without payloads, spares the check of the errors that it turns down. It is asked once a job, in their order. */
  willShow?: (job: ScannedJob) => boolean;
}

export interface ScannedSlice {
  queue: QueueAddress;
  jobs: ScannedJob[];
}

/** Hides a payload's secrets. */
export type Mask = (payload: Buffer, jobName: string) => Buffer;
