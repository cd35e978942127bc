import { stringify } from 'csv-stringify/sync';

interface Format {
  mediaType: string;
  header(columns: string[]): string;
  lines(records: object[], columns: string[]): string;
}

export const readsAsFormula = (text: string) => /^[=+\-@\t\r＝＋－＠]/.test(text);

export const formats: Record<'csv' | 'jsonl', Format> = {
  csv: {
    mediaType: 'text/csv; charset=utf-8',
    // Excel takes a file without the mark for Latin-1.
    header: (columns) => stringify([columns], { bom: true }),
    lines: (records, columns) => stringify(records, { columns, escape_formulas: true, quoted_match: /\r/ }),
  },
  jsonl: {
    mediaType: 'application/x-ndjson; charset=utf-8',
    header: () => '',
    lines: (records) => records.map((record) => `${JSON.stringify(record)}\n`).join(''),
  },
};
