import type { Payloads } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { hasCode } from '../../api/client.ts';
import { payloadsQuery } from '../../api/operations.ts';
import { Excerpt } from '../../ui/Excerpt.tsx';
import { Loaded } from '../../ui/Loaded.tsx';

/** The payload that an operation gave a job, beside the one that the job had. */
export function PayloadVersions({ id }: { id: string }) {
  const query = useQuery(payloadsQuery(id));
  // It failed before it came to record them.
  if (hasCode(query.error, 'not_found')) return null;
  return (
    <Loaded query={query} what="the payloads">
      {({ before, after }) => (
        <div className="panel payload-versions">
          {before && <Version title="Payload before" {...before} />}
          <Version title={before ? 'Payload after' : 'Payload'} {...after} />
        </div>
      )}
    </Loaded>
  );
}

function Version({ title, payload, payloadEncoding }: Payloads['after'] & { title: string }) {
  return (
    <section aria-label={title}>
      <h2>
        {title} {payloadEncoding === 'base64' && <span className="muted">in base64</span>}
      </h2>
      <Excerpt text={payload} />
    </section>
  );
}
