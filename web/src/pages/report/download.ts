import type { ErrorBody, ReportQuery } from '@queue-inspector/shared/contracts';
import { ApiError, apiUrl } from '../../api/client.ts';
import { type Choice, toSearchParams } from './choice.ts';

/** Fetched, not linked to, so that a refusal shows on the page and is not saved as the report. */
export async function downloadReport(choice: Choice, format: ReportQuery['format']): Promise<void> {
  const response = await fetch(`${apiUrl('report', { format })}&${toSearchParams(choice)}`).catch(() => {
    throw new ApiError();
  });
  if (!response.ok) throw new ApiError((await response.json().catch(() => ({}))) as Partial<ErrorBody>);

  const link = document.createElement('a');
  link.download = /filename="(.+)"/.exec(response.headers.get('content-disposition') ?? '')?.[1] ?? '';
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  // Safari reads the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
