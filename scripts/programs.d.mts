export type ProgramName = 'redis' | 'chromium' | 'nginx' | 'luacheck' | 'go' | 'sidekiq' | 'activejob';

/** The absolute path of a program, if this machine has it. */
export function findProgram(name: ProgramName): string | undefined;

/** Like `findProgram`, but installs a missing program, or rejects with the command that would. */
export function ensureProgram(name: ProgramName): Promise<string>;
export function ensureValkey(): Promise<string>;
