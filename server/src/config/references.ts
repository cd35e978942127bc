import { StartError } from '../lib/start-error.ts';

export type Environment = Record<string, string | undefined>;

const REFERENCE = /\$\$\{|\$\{(?:([A-Za-z_]\w*)\})?/g;

/** Replaces each `${NAME}` with that variable, and `$${` with `${`. Errors start with `where`. */
export function fillReferences(text: string, env: Environment, where: string): string {
  return text.replace(REFERENCE, (found, name?: string) => {
    if (found === '$${') return '${';
    if (name === undefined) {
      throw new StartError(`${where}: write a variable as \${NAME}, or a literal \${ as $\${.`);
    }
    const value = Object.hasOwn(env, name) ? env[name] : undefined;
    // Compose and most CI systems pass a variable that nobody set as an empty one.
    if (value) return value;
    throw new StartError(
      `${where}: the variable ${name} is ${value === undefined ? 'not set' : 'empty'}. Set it, or write $\${${name}} for that very text.`,
    );
  });
}
