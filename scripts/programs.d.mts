export type ProgramName =
  | 'redis'
  | 'chromium'
  | 'postgres'
  | 'nginx'
  | 'luacheck'
  | 'go'
  | 'sidekiq'
  | 'sidekiqCron'
  | 'activejob';

/** The absolute path of a program, if this machine has it. */
export function findProgram(name: ProgramName): string | undefined;

/** Like `findProgram`, but installs a missing program, or rejects with the command that would. */
export function ensureProgram(name: ProgramName): Promise<string>;

/** A Redis or Valkey server, from conda-forge unless it is on PATH and any version will do. */
export function ensureServer(name?: string, version?: string): string;
