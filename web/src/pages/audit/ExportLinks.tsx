import { Download } from 'lucide-react';
import { auditExportUrl } from '../../api/audit.ts';
import type { Params } from '../../lib/query-string.ts';

const exports = [
  { label: 'CSV', params: { format: 'csv' } },
  { label: 'JSON Lines', params: { format: 'jsonl' } },
  { label: 'job outcomes', params: { format: 'csv', jobs: 'true' } },
];

export function ExportLinks({ filters }: { filters: Params }) {
  return exports.map(({ label, params }) => (
    <a key={label} className="button quiet" href={auditExportUrl({ ...filters, ...params })} download>
      <Download /> Export {label}
    </a>
  ));
}
