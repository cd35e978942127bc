import type { Detail, QueueLabel } from '@queue-inspector/shared/contracts';
import { ExternalLink } from 'lucide-react';
import { useSession } from '../session/session.ts';
import { toolUrl } from './tool-url.ts';

export function ToolLinks({ queue, job }: { queue: QueueLabel; job: Detail }) {
  const { links } = useSession();
  if (links.length === 0) return null;
  return (
    <nav className="cluster tool-links" aria-label="This job in other tools">
      {links.map(({ label, url }) => (
        <a key={label} href={toolUrl(url, job, queue)} target="_blank" rel="noreferrer">
          {label} <ExternalLink />
        </a>
      ))}
    </nav>
  );
}
