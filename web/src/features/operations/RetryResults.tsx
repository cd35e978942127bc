import { describeResults, type Operation } from '@queue-inspector/shared/contracts';
import { formatCount } from '@queue-inspector/shared/wording';
import { useQuery } from '@tanstack/react-query';
import { Link } from 'wouter';
import { resultsQuery } from '../../api/sweeps.ts';
import { links } from '../../ui/links.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Moment } from '../../ui/Moment.tsx';
import { Searching } from '../../ui/Searching.tsx';

/** What the workers have made of a retry's jobs. */
export function RetryResults({ operation }: { operation: Operation }) {
  const query = useQuery(resultsQuery(operation));
  const { queue } = operation;
  return (
    <section className="panel operation-result" aria-label="What became of the jobs">
      <Loaded query={query} what="what became of the jobs">
        {(results) => (
          <>
            <h2>{describeResults(results)}</h2>
            {results.gone > 0 && (
              <p>
                {formatCount(results.gone)} gone: {results.goneMeans}
              </p>
            )}
            {results.progress === undefined ? (
              <p className="dotted muted">
                <span>
                  Where the retried jobs are, checked <Moment at={results.checkedAt} />
                </span>
                {queue && results.failedAgain > 0 && (
                  <span>
                    <Link href={links.causes(queue.id)}>See the queue’s causes</Link>
                  </span>
                )}
              </p>
            ) : (
              <Searching progress={results.progress}>Checking</Searching>
            )}
          </>
        )}
      </Loaded>
    </section>
  );
}
