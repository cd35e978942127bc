import { Compass } from 'lucide-react';
import { lazy, Suspense, useEffect } from 'react';
import { Link, Route, Switch, useLocation } from 'wouter';
import { OverviewPage } from '../features/overview/OverviewPage.tsx';
import { ErrorBoundary } from '../ui/ErrorBoundary.tsx';
import { links } from '../ui/links.ts';
import { Page } from '../ui/Page.tsx';
import { Loading, Placeholder } from '../ui/Placeholder.tsx';
import { NamedQueue } from './NamedQueue.tsx';

const QueuePage = lazy(() => import('../features/jobs/QueuePage.tsx'));
const FindPage = lazy(() => import('../features/jobs/FindPage.tsx'));
const CausesPage = lazy(() => import('../features/causes/CausesPage.tsx'));
const HistoryPage = lazy(() => import('../features/history/HistoryPage.tsx'));
const DetailsPage = lazy(() => import('../features/details/DetailsPage.tsx'));
const WorkersPage = lazy(() => import('../features/workers/WorkersPage.tsx'));
const SchedulesPage = lazy(() => import('../features/schedules/SchedulesPage.tsx'));
const ConnectionsPage = lazy(() => import('../features/connections/ConnectionsPage.tsx'));
const SearchPage = lazy(() => import('../features/search/SearchPage.tsx'));
const AuditPage = lazy(() => import('../features/audit/AuditPage.tsx'));
const ReportPage = lazy(() => import('../features/report/ReportPage.tsx'));
const OperationPage = lazy(() => import('../features/operations/OperationPage.tsx'));

export function Routes() {
  const [path] = useLocation();
  useEffect(() => {
    scrollTo({ top: 0 });
  }, [path]);

  return (
    <ErrorBoundary key={path}>
      <Suspense fallback={<Loading>Loading…</Loading>}>
        <NamedQueue>
          <Switch>
            <Route path="/" component={OverviewPage} />
            <Route path="/queues/:id">{({ id }) => <QueuePage id={id} />}</Route>
            <Route path="/queues/:id/causes">{({ id }) => <CausesPage id={id} />}</Route>
            <Route path="/queues/:id/history">{({ id }) => <HistoryPage id={id} />}</Route>
            <Route path="/queues/:id/statistics">{({ id }) => <DetailsPage id={id} />}</Route>
            <Route path="/workers">
              <WorkersPage />
            </Route>
            <Route path="/schedules">
              <SchedulesPage />
            </Route>
            <Route path="/connections">
              <ConnectionsPage />
            </Route>
            <Route path="/search">
              <SearchPage />
            </Route>
            {/* The router's own `*` stops at a line break, which a pasted id may hold. */}
            <Route path={/^\/jobs(\/|$)/}>
              <FindPage />
            </Route>
            <Route path="/audit">
              <AuditPage />
            </Route>
            <Route path="/report">
              <ReportPage />
            </Route>
            <Route path="/operations/:id">{({ id }) => <OperationPage id={id} />}</Route>
            <Route path={/^/} component={NotFound} />
          </Switch>
        </NamedQueue>
      </Suspense>
    </ErrorBoundary>
  );
}

function NotFound() {
  return (
    <Page title="Page not found">
      <Placeholder icon={Compass} title="Nothing lives at this address">
        <Link href={links.overview}>See all queues</Link>
      </Placeholder>
    </Page>
  );
}
