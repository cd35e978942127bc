import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Document, type ErrorCode, isPair, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { type Environment, fillReferences } from './references.ts';
import { StartError } from '../lib/start-error.ts';

const Mapping = z.record(z.string(), z.unknown()).nullable();

const USUAL_FIX = 'Check its indent, and put a value that holds punctuation in quotes.';
const fixes: Partial<Record<ErrorCode, string>> = {
  DUPLICATE_KEY: 'Give each key once.',
  MULTIPLE_DOCS: 'Remove the --- line.',
  TAB_AS_INDENT: 'Indent with spaces.',
};

function readText(path: string): string {
  try {
    return legacyHookDecode(readFileSync(path));
  } catch (error) {
    throw StartError.because(`Cannot read the config file ${path}`, error);
  }
}

function resolveAliases(document: Document, path: string): unknown {
  try {
    return document.toJS();
  } catch {
    throw new StartError(
      `${path}: not valid YAML (an alias has no anchor). Put a value that starts with * in quotes.`,
    );
  }
}

/** This follows parsing, so nothing in a secret is ever read as YAML. */
function settleScalars(document: Document, path: string, env: Environment): void {
  visit(document, {
    Scalar(place, scalar, ancestors) {
      // YAML would read the password 007 as 7.
      if (typeof scalar.value === 'number') scalar.value = scalar.source;
      if (place === 'key' || typeof scalar.value !== 'string') return;
      const keys = ancestors.filter(isPair).map(({ key }) => (isScalar(key) ? key.source : ''));
      const name = keys.map((key) => /^[^:@]*/.exec(key ?? '')?.[0]).join('.');
      scalar.value = fillReferences(scalar.value, env, `${path}: ${name}`);
    },
  });
}

export function readConfigFile(path: string, env: Environment): Record<string, unknown> {
  const lineCounter = new LineCounter();
  // Pretty errors quote the line, which may hold a password.
  const document = parseDocument(readText(path), { lineCounter, prettyErrors: false, merge: true });
  // A password that starts with ! is only warned about, as an unknown tag, and then lost.
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const { line } = lineCounter.linePos(fault.pos[0]);
    const kind = fault.code.toLowerCase().replaceAll('_', ' ');
    throw new StartError(
      `${path}, line ${line}: not valid YAML (${kind}). ${fixes[fault.code] ?? USUAL_FIX}`,
    );
  }
  settleScalars(document, path, env);
  const mapping = Mapping.safeParse(resolveAliases(document, path));
  if (!mapping.success) throw new StartError(`${path} must hold settings as "key: value" lines.`);
  return mapping.data ?? {};
}
