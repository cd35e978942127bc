/** Something the user has to mend before a command can run. It is printed as a sentence, with no stack. */
export class StartError extends Error {
  static because(what: string, cause: unknown): StartError {
    return new StartError(`${what}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  }
}
