import type { Detail, Queue, Revealed } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { useState } from 'react';
import { formatDuration } from '../../lib/time.ts';
import { CopyButton } from '../../ui/CopyButton.tsx';
import { Excerpt } from '../../ui/Excerpt.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { RevealedNotice, RevealNotice } from '../reveal/RevealNotice.tsx';
import { DrawerSection } from './DrawerSection.tsx';
import { Extras } from './Extras.tsx';
import { FlowTree } from './FlowTree.tsx';
import { FoldedSection } from './FoldedSection.tsx';
import { JobButtons, type JobChoice } from './JobButtons.tsx';
import { JobHistory } from './JobHistory.tsx';
import { JobLog } from './JobLog.tsx';
import { PayloadSection } from './PayloadSection.tsx';
import { StateBadge } from './StateBadge.tsx';
import { ToolLinks } from './ToolLinks.tsx';
import { describeAttempts, formatError, problems } from './wording.ts';

interface Props {
  queue: Queue;
  job: Detail;
  onChoose: (choice: JobChoice) => void;
}

export function JobDetail({ queue, job: masked, onChoose }: Props) {
  const { logLines = 0 } = masked;
  // Pages of a log differ in length, so the way back is the way that was taken.
  const [logStarts, setLogStarts] = useState<number[]>([]);
  const logFrom = logLines > 0 ? (logStarts.at(-1) ?? 0) : undefined;
  const [kept, setKept] = useState<{ job: Revealed; logFrom?: number; at: number }>();
  const revealed = kept?.job.ref === masked.ref && kept.job.state === masked.state ? kept : undefined;
  const job = revealed?.job ?? masked;
  const offerReveal = (meaning: string) => (
    <RevealNotice
      queueId={queue.id}
      job={job}
      logFrom={logFrom}
      onReveal={(shown) => setKept({ job: shown, logFrom, at: Date.now() })}
    >
      {meaning}
    </RevealNotice>
  );
  const error = formatError(job);
  const options = Object.entries(job.options).map(([name, value]) => [name, JSON.stringify(value)] as const);

  return (
    <>
      <div className="job-summary">
        <Facts
          facts={{
            State: <StateBadge queue={queue} state={job.state} problem={job.problem} />,
            Name: job.name || null,
            Queue: queue.name,
            Attempts: describeAttempts(job),
          }}
        />
        <div className="cluster">
          <JobButtons queue={queue} state={job.state} job={job} onChoose={onChoose} />
          <ToolLinks queue={queue} job={job} />
        </div>
      </div>
      {job.problem && <Notice tone="warning">{problems[job.problem].meaning}</Notice>}
      {job.redacted && offerReveal('Secrets are masked here, in Copy and in Download.')}
      {revealed && <RevealedNotice at={revealed.at} onMask={() => setKept(undefined)} />}
      {error && (
        <DrawerSection title="Error" tools={<CopyButton text={error}>Copy</CopyButton>}>
          <Excerpt text={error} tone="danger" />
        </DrawerSection>
      )}
      {job.inFlow && (
        <FoldedSection title="Flow">
          <FlowTree queueId={queue.id} id={job.id} />
        </FoldedSection>
      )}
      <JobHistory id={job.id} queueId={queue.id} />
      {job.payload !== '' && <PayloadSection job={job} />}
      {job.extras && <Extras extras={job.extras} />}
      {logLines > 0 && (
        <FoldedSection title="Log" aside={plural(logLines, 'line')}>
          <JobLog
            queueId={queue.id}
            id={job.id}
            lineCount={logLines}
            starts={logStarts}
            onTurn={setLogStarts}
            revealed={revealed?.logFrom === logFrom ? revealed?.job.log : undefined}
            maskNotice={offerReveal('Secrets in these lines are masked.')}
          />
        </FoldedSection>
      )}
      {job.stacktrace.length > 0 && <StackTraces traces={job.stacktrace} />}
      {job.timeline.length > 0 && <Timeline events={job.timeline} />}
      {options.length > 0 && (
        <DrawerSection title="Options">
          <div className="job-options mono">
            <Facts facts={Object.fromEntries(options)} />
          </div>
        </DrawerSection>
      )}
    </>
  );
}

function StackTraces({ traces }: { traces: string[] }) {
  return (
    <DrawerSection title="Stack traces" tools={<CopyButton text={traces.join('\n\n')}>Copy</CopyButton>}>
      {traces.map((trace, index) => (
        <details key={index} open={index === 0}>
          <summary>
            {index === 0 ? 'Latest' : 'Earlier'}
            {traces.length > 1 && ` (${traces.length - index} of ${traces.length})`}
          </summary>
          <Excerpt text={trace} />
        </details>
      ))}
    </DrawerSection>
  );
}

function Timeline({ events }: { events: Detail['timeline'] }) {
  return (
    <DrawerSection title="Timeline">
      <ol className="timeline">
        {events.map(({ key, label, at }, index) => {
          const previous = events[index - 1];
          return (
            <li key={key}>
              <span>{label}</span>
              <Moment at={at} on="redis" show="exact" />
              <span className="muted">
                {previous && at > previous.at && `+${formatDuration(at - previous.at)}`}
              </span>
            </li>
          );
        })}
      </ol>
    </DrawerSection>
  );
}
