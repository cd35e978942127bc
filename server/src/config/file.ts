import { readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { LineCounter, parseDocument } from 'yaml';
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
  const mapping = Mapping.safeParse(document.toJS());
  if (!mapping.success) throw new StartError(`${path} must hold settings as "key: value" lines.`);
  return mapping.data ?? {};
}
