import type { ChildProcess } from 'node:child_process';
import type { Recording } from '../../support/recording.ts';
import type { TestRedis } from '../../support/redis.ts';
import type { Clock } from './clock.ts';

export type Keys = Recording['keys'];

/** A Go or Ruby application. Its past is a recording of itself, so the demo can do without running it. */
export interface Application {
  library: string;
  needs: { program: 'go' | 'sidekiq'; title: string };
  recording: URL;
  /** Starts producers and workers, which print "ready". In an outage, jobs fail that would succeed later. */
  launch(program: string, redis: TestRedis, options: { outage: boolean }): Promise<ChildProcess>;
  /** The keys to record. Heartbeats would show workers that are not there. */
  recordedKeys: RegExp;
  retime(keys: Keys, clock: Clock): Keys;
}

export const READY = /^ready$/m;
