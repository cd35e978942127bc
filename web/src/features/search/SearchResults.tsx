import type { Cause, QueueLabel, Scan, ScanRequest } from '@queue-inspector/shared/contracts';
import { plural } from '@queue-inspector/shared/wording';
import { SearchX } from 'lucide-react';
import { Link } from 'wouter';
import { useLive } from '../../api/live.ts';
import { links } from '../../ui/links.ts';
import { Loading, Placeholder } from '../../ui/Placeholder.tsx';
import { useUtc } from '../../ui/preferences.ts';
import { Pattern } from '../causes/Pattern.tsx';
import { describeStates } from '../causes/wording.ts';
import { useCommandDialog } from '../operations/useCommandDialog.tsx';
import { QueueOrigin } from '../queues/QueueSummary.tsx';
import { Affected } from '../scans/Affected.tsx';
import { FoundJobs } from '../scans/FoundJobs.tsx';
import { SweepButtons } from '../scans/SweepButtons.tsx';
import { causeOf, describeQuestion, type SearchParams, wherePairs, whereParams } from './question.ts';

interface Props {
  scan: Scan;
  question: ScanRequest;
  params: SearchParams;
}

export function SearchResults(props: Props) {
  return props.scan.matched > 0 ? <Matches {...props} /> : <NoMatch {...props} />;
}

function AnyCauseLink({ params }: Pick<Props, 'params'>) {
  return <Link href={links.search({ ...params, cause: null, cursor: null })}>Search without the cause</Link>;
}

function NoMatch({ scan, params }: Props) {
  if (scan.status === 'running') return <Loading>No match so far…</Loading>;
  const complete =
    scan.status === 'done' && !scan.error && scan.unsearched === 0 && scan.leftOut.length === 0;
  return (
    <Placeholder icon={SearchX} title={complete ? 'No job matches' : 'No match in the jobs that were read'}>
      <p>A job name and a payload value must match in full. Try fewer conditions, or every state.</p>
      {causeOf(params) && <AnyCauseLink params={params} />}
    </Placeholder>
  );
}

/** The matches in each queue, by state. */
function placesOf({ groups }: Scan) {
  const places = new Map<string, { queue: QueueLabel; states: Cause['states'] }>();
  for (const { queue, state, matched } of groups) {
    places.set(queue.id, {
      queue,
      states: { ...places.get(queue.id)?.states, [state]: matched },
    });
  }
  return [...places.values()];
}

function Matches({ scan, question, params }: Props) {
  const { ask, dialog } = useCommandDialog();
  const queues = useLive(({ snapshot }) => snapshot?.queues);
  const subject = [describeQuestion(question, useUtc()), scan.causePattern]
    .filter(Boolean)
    .join(', with the cause: ');
  const findings = { scan };
  const narrowTo = (path: string, value: string) =>
    links.search({
      ...params,
      by: null,
      cursor: null,
      ...whereParams([...wherePairs(params), [path, value]]),
    });

  return (
    <>
      <div className="findings">
        <section className="panel" aria-label="Matches">
          <h2>
            {plural(scan.matched, 'job')} found{scan.status === 'running' && ' so far'}
          </h2>
          {scan.causePattern && (
            <p>
              With the cause{' '}
              <span className="pattern">
                <Pattern>{scan.causePattern}</Pattern>
              </span>
              . <AnyCauseLink params={params} />
            </p>
          )}
          <ul className="places">
            {placesOf(scan).map(({ queue: label, states }) => {
              const queue = queues?.find(({ id }) => id === label.id);
              return (
                <li key={label.id}>
                  <div>
                    <Link className="strong" href={links.queue(label.id)}>
                      {label.name}
                    </Link>
                    <p className="dotted muted">
                      <span>{describeStates(states)}</span>
                      <QueueOrigin queue={label} />
                    </p>
                  </div>
                  {queue && (
                    <SweepButtons
                      queue={queue}
                      findings={findings}
                      states={Object.keys(states)}
                      subject={subject}
                      ask={ask}
                    />
                  )}
                </li>
              );
            })}
          </ul>
        </section>
        <Affected findings={findings} linkTo={narrowTo} />
      </div>
      <FoundJobs {...findings} />
      {dialog}
    </>
  );
}
