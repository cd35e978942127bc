import './find-job.css';
import type { Matches } from '@queue-inspector/shared/contracts';
import { useQuery } from '@tanstack/react-query';
import { Search } from 'lucide-react';
import { Link, Redirect, useRouter } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import { matchesQuery } from '../../api/jobs.ts';
import { MissingJob } from '../../features/jobs/MissingJob.tsx';
import { links } from '../../lib/links.ts';
import { useQueryString } from '../../lib/location.ts';
import { Loaded } from '../../ui/Loaded.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Page } from '../../ui/Page.tsx';
import { Placeholder } from '../../ui/Placeholder.tsx';
import { SearchProgress } from '../../ui/SearchProgress.tsx';
import { findJobIdInPath } from './job-link.ts';
import { toDrawerLink, MatchTable } from './MatchTable.tsx';

export default function FindJobPage() {
  const idInPath = findJobIdInPath(usePathname(), useRouter().base);
  const { id = idInPath, queue } = useQueryString();
  const query = useQuery({ ...matchesQuery(id), enabled: id !== '' && !queue });
  if (id && queue) return <Redirect to={links.queue(queue, { job: id })} replace />;

  return (
    <Page title={id ? `Job ${id}` : 'Find a job'} parent={{ label: 'Queues', href: links.overview }}>
      {id ? (
        <Loaded query={query} what="matching jobs">
          {(found) => <Choice id={id.trim() || id} {...found} />}
        </Loaded>
      ) : (
        <Placeholder icon={Search} title="Which job?">
          <p>Type its id into the field at the top, and every queue is searched.</p>
        </Placeholder>
      )}
    </Page>
  );
}

function Choice({ id, matches, former = [], complete, progress }: Matches & { id: string }) {
  const [first] = matches;
  const choices = matches.length + former.length;
  if (first && choices === 1 && complete) return <Redirect to={toDrawerLink(first)} replace />;

  return (
    <>
      {progress !== undefined && <SearchProgress progress={progress}>Searching every queue</SearchProgress>}
      {first && !complete && progress === undefined && (
        <Notice tone="warning">Some queues could not be searched, so the job may also be elsewhere.</Notice>
      )}
      {first ? (
        <>
          {choices > 1 && <p>Ids are unique only within a queue. Choose the job you mean.</p>}
          <MatchTable matches={[...former, ...matches]} />
        </>
      ) : (
        progress === undefined && (
          <MissingJob
            id={id}
            title={complete ? 'No job with this id was found' : 'Some queues could not be searched'}
            guess={
              complete
                ? 'It may have finished and been discarded, or somebody may have removed it.'
                : 'The job may be in one of them. Reload to search again.'
            }
          >
            <Link href={links.audit({ jobId: id })}>Look for it in the audit log</Link>
          </MissingJob>
        )
      )}
    </>
  );
}
