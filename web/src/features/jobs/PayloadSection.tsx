import type { Detail } from '@queue-inspector/shared/contracts';
import { Download } from 'lucide-react';
import { useMemo, useState } from 'react';
import { formatBytes } from '../../lib/format.ts';
import { MINUTE } from '../../lib/time.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Excerpt } from '../../ui/Excerpt.tsx';
import { Segments } from '../../ui/Fields.tsx';
import { DrawerSection } from './DrawerSection.tsx';
import { storedBytes, buildViews } from './payload.ts';

function download(job: Detail): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([storedBytes(job)], { type: 'application/octet-stream' }));
  link.download = `job-${job.id}.${job.payloadEncoding === 'utf8' ? 'txt' : 'bin'}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), MINUTE);
}

/** Whatever the view, Copy and Download give what is stored. */
export function PayloadSection({ job }: { job: Detail }) {
  const views = useMemo(() => buildViews(job), [job]);
  const [chosen, choose] = useState('');
  const view = views.find(({ label }) => label === chosen) ?? views[0];
  const options = views.map(({ label }) => ({ value: label, label }));

  return (
    <DrawerSection
      title="Payload"
      aside={formatBytes(job.payloadBytes)}
      tools={
        <>
          {views.length > 1 && (
            <Segments label="View" options={options} value={view.label} onChange={choose} />
          )}
          <CopyButton text={job.payload}>
            {job.payloadEncoding === 'utf8' ? 'Copy' : 'Copy base64'}
          </CopyButton>
          <button className="button quiet" onClick={() => download(job)}>
            <Download /> Download
          </button>
        </>
      }
    >
      <Excerpt text={view.text} hasColumns={view.hasColumns} />
    </DrawerSection>
  );
}
