import {
  clip,
  type Contents,
  decodeRef,
  type QueueAddress,
  type Reader,
} from '@queue-inspector/shared/adapters';
import { ACTIVE_JOB_ARGUMENTS } from '@queue-inspector/shared/backends';
import { limits, type Row } from '@queue-inspector/shared/contracts';
import { LRUCache } from 'lru-cache';
import { hidesReason, shorten } from '../causes/reason.ts';
import { MINUTE } from '../../lib/time.ts';
import { readContents } from './contents.ts';
import type { JobMask } from './job-mask.ts';
import type { Redactor } from './redactor.ts';
import { MASK } from './spans.ts';
import { maskGenerated, maskUncommon } from './unchecked.ts';

const HEX_PREVIEW = /^(?:[\da-f]{2} )+[\da-f]{0,2}$/;
/** A page of larger payloads would take too long to read and to search. */
const CHECKED_BYTES = 2 * 1024 * 1024;
const REMEMBERED = { max: 2000, ttl: MINUTE };

type Texts = Pick<Row, 'preview' | 'error' | 'stackLine'>;

export function maskPreview(shown: string, mask: JobMask): string {
  const bytes = HEX_PREVIEW.test(shown) ? Buffer.from(shown.replaceAll(' ', ''), 'hex') : undefined;
  if (bytes) return mask.bytes(bytes) === bytes ? shown : MASK;
  // The preview of a job that Rails has wrapped shows only its arguments.
  return clip(mask.bytes(Buffer.from(mask.cut(shown)), [...ACTIVE_JOB_ARGUMENTS]).toString());
}

export function maskTexts({ preview, error, stackLine }: Texts, mask: JobMask): Texts {
  const text = (value: string | null) => value && mask.text(mask.cut(value));
  return { preview: maskPreview(preview, mask), error: text(error), stackLine: text(stackLine) };
}

const isCut = (text: string | null) => (text?.length ?? 0) >= limits.previewCharacters - 1;
const showsAll = ({ preview, payloadBytes, error }: Row) =>
  !isCut(error) && !HEX_PREVIEW.test(preview) && Buffer.byteLength(preview) >= payloadBytes;

/** Masks rows, and reads the rest of each job whose row shows only a part of it. */
export class RowMasker {
  readonly #reader: Reader;
  readonly #redactor: Redactor;
  /** A list is asked for again every few seconds. */
  readonly #masked = new LRUCache<string, Texts>(REMEMBERED);

  constructor(reader: Reader, redactor: Redactor) {
    this.#reader = reader;
    this.#redactor = redactor;
  }

  async mask(queue: QueueAddress, rows: Row[]): Promise<Row[]> {
    const toKey = ({ id, name, payloadBytes, preview, error, stackLine }: Row) =>
      JSON.stringify([queue.identity, id, name, payloadBytes, preview, error, stackLine]);
    const texts = new Map(
      rows.map((row) => [row, showsAll(row) ? this.#alone(row) : this.#masked.get(toKey(row))]),
    );
    const unread = rows.filter((row) => !texts.get(row) && row.payloadBytes <= CHECKED_BYTES);
    const toTarget = ({ ref }: Row) => decodeRef(ref);

    for await (const [row, contents] of readContents(this.#reader, queue, unread, toTarget)) {
      if (!contents?.payload) continue;
      texts.set(row, this.#within(row, contents));
      this.#masked.set(toKey(row), texts.get(row));
    }
    return rows.map((row) => ({ ...row, ...(texts.get(row) ?? this.#unchecked(row)) }));
  }

  #alone(row: Row): Texts {
    // The error may be shown again after the job is gone, so the secrets that it quotes must be remembered.
    if (row.error)
      this.#redactor.learn({ name: row.name, error: row.error, payload: Buffer.from(row.preview) });
    return this.#redactor.mask(row.name, (mask) => maskTexts(row, mask));
  }

  #within(row: Row, contents: Contents): Texts {
    const mask = this.#redactor.learn(contents);
    const texts = maskTexts(row, mask);
    const start = isCut(row.error) ? contents.error.indexOf(row.error ?? '') : -1;
    if (start < 0 || !hidesReason(contents.error.slice(start), limits.previewCharacters)) return texts;
    return { ...texts, error: shorten(mask.text(contents.error.slice(start)), limits.previewCharacters) };
  }

  #unchecked(row: Row): Texts {
    const { preview, error, stackLine } = this.#alone(row);
    if (this.#redactor.isOff) return { preview, error, stackLine };
    return {
      preview: HEX_PREVIEW.test(preview) ? MASK : clip(maskGenerated(preview)),
      error: error && clip(maskUncommon(error)),
      stackLine: stackLine?.startsWith('at ') ? stackLine : stackLine && clip(maskUncommon(stackLine)),
    };
  }
}
