import type { Cause, Causes, Queue, Scan } from '@queue-inspector/shared/contracts';
import type { ReactNode } from 'react';
import { Pattern } from '../../features/causes/Pattern.tsx';
import { describeNames, describeStates } from '../../features/causes/wording.ts';
import { Affected } from '../../features/scans/Affected.tsx';
import { formatShare } from '../../features/scans/format-share.ts';
import { FoundJobs } from '../../features/scans/FoundJobs.tsx';
import { whereParam } from '../../features/scans/search-params.ts';
import { links } from '../../lib/links.ts';
import { Facts } from '../../ui/Facts.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Histogram } from './Histogram.tsx';

interface Props {
  queue: Queue;
  scan: Scan;
  cause: Cause;
  axis: Causes['axis'];
  actions: ReactNode;
}

export function CauseDetail({ queue, scan, cause, axis, actions }: Props) {
  const findings = { scan, cause: cause.id };
  const toSearchLink = (path: string, value: string) =>
    links.search({ queue: queue.id, cause: cause.id, [whereParam(path)]: value });

  return (
    <>
      <div className="findings">
        <section className="panel cause-summary" aria-label="Cause">
          <div className="cause-head">
            <h2 className="pattern">
              <Pattern>{cause.pattern}</Pattern>
            </h2>
            {actions}
          </div>
          <Facts
            facts={{
              Jobs: describeStates(cause.states),
              Share: formatShare(cause.share),
              'First seen': <Moment at={cause.firstAt} on="redis" />,
              'Last seen': <Moment at={cause.lastAt} on="redis" />,
              'Job names': describeNames(cause),
            }}
          />
          <div>
            <Histogram counts={cause.histogram} axis={axis} />
            {axis && (
              <p className="cluster spread muted axis">
                <Moment at={axis.from} on="redis" />
                <Moment at={axis.from + axis.stepMs * cause.histogram.length} on="redis" />
              </p>
            )}
          </div>
          <Facts
            facts={{
              [`Example, job ${cause.example.id}`]: <span className="mono">{cause.example.error}</span>,
            }}
          />
        </section>
        <Affected findings={findings} linkTo={toSearchLink} />
      </div>
      <FoundJobs {...findings} />
    </>
  );
}
