import type { Detail } from '@queue-inspector/shared/contracts';
import { applyEdits, format, visit } from 'jsonc-parser';
import { SHOWN_CHARACTERS } from '../../ui/Excerpt.tsx';

/** Indentation grows with the square of the depth. */
const DEEPEST_INDENTED = 50;
const HEX_ROW_BYTES = 16;

type Payload = Pick<Detail, 'payload' | 'payloadEncoding'>;

export interface PayloadView {
  label: string;
  text: string;
  hasColumns?: boolean;
}

function isShallowJson(text: string): boolean {
  let depth = 0;
  const refuse = () => {
    throw new SyntaxError('Not JSON, or nested too deeply');
  };
  const enter = () => {
    if (++depth > DEEPEST_INDENTED) refuse();
  };
  const leave = () => {
    depth--;
  };
  const visitor = {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onError: refuse,
  };
  try {
    visit(text, visitor, { disallowComments: true });
    return true;
  } catch {
    return false;
  }
}

/** Changes only the white space between tokens, so that no number, escape or repeated key is altered. */
function indent(text: string): string | null {
  if (text.length > SHOWN_CHARACTERS || !isShallowJson(text)) return null;
  const indented = applyEdits(text, format(text, undefined, { insertSpaces: true, tabSize: 2, eol: '\n' }));
  return indented.length > SHOWN_CHARACTERS ? null : indented;
}

function hexDump(bytes: Uint8Array): string {
  const hex = (value: number, digits: number) => value.toString(16).padStart(digits, '0');
  const printable = (byte: number) => (byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '.');
  let dump = '';
  for (let offset = 0; offset < bytes.length && dump.length <= SHOWN_CHARACTERS; offset += HEX_ROW_BYTES) {
    const row = [...bytes.subarray(offset, offset + HEX_ROW_BYTES)];
    const digits = row.map((byte) => hex(byte, 2)).join(' ');
    dump += `${hex(offset, 8)}  ${digits.padEnd(3 * HEX_ROW_BYTES)} ${row.map(printable).join('')}\n`;
  }
  return dump;
}

const decodeBase64 = (text: string) => Uint8Array.from(atob(text), (character) => character.charCodeAt(0));

export function storedBytes({ payload, payloadEncoding }: Payload): Uint8Array<ArrayBuffer> {
  return payloadEncoding === 'base64' ? decodeBase64(payload) : new TextEncoder().encode(payload);
}

/** The ways to read a payload, the most readable first. */
export function buildViews({ payload, payloadEncoding }: Payload): [PayloadView, ...PayloadView[]] {
  if (payloadEncoding === 'base64') {
    const hex = hexDump(decodeBase64(payload.slice(0, SHOWN_CHARACTERS)));
    return [
      { label: 'Hex', text: hex, hasColumns: true },
      { label: 'Base64', text: payload },
    ];
  }
  const raw = { label: 'Raw', text: payload };
  const indented = indent(payload);
  return indented === null ? [raw] : [{ label: 'Formatted', text: indented }, raw];
}
