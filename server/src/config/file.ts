import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Document, LineCounter, parseDocument } from 'yaml';
import { z } from 'zod';
import { StartError } from './start-error.ts';

const Mapping = z.record(z.string(), z.unknown()).nullable();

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

export function readConfigFile(path: string): Record<string, unknown> {
  const lineCounter = new LineCounter();
  // Pretty errors quote the line, which may hold a password.
  const document = parseDocument(readText(path), { lineCounter, prettyErrors: false, merge: true });
  const [fault] = document.errors;
  if (fault) {
    const { line } = lineCounter.linePos(fault.pos[0]);
    throw new StartError(
      `${path}, line ${line}: not valid YAML (${fault.code.toLowerCase().replaceAll('_', ' ')}).`,
    );
  }
  const mapping = Mapping.safeParse(resolveAliases(document, path));
  if (!mapping.success) throw new StartError(`${path} must hold settings as "key: value" lines.`);
  return mapping.data ?? {};
}
