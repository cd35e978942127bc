import type { UseQueryResult } from '@tanstack/react-query';
import { CircleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { Moment } from './Moment.tsx';
import { Notice } from './Notice.tsx';
import { Loading, Placeholder } from './Placeholder.tsx';

interface Props<Data> {
  query: UseQueryResult<Data>;
  /** Completes "Loading …" and "Could not load …". */
  what: string;
  children: (data: Data) => ReactNode;
}

/** The loading, error and stale states of a query, around its data. */
export function Loaded<Data>({ query, what, children }: Props<Data>) {
  const { data, error, dataUpdatedAt } = query;
  const tryAgain = (
    <button className="button" onClick={() => void query.refetch()}>
      Try again
    </button>
  );

  if (data === undefined) {
    if (!error) return <Loading>{`Loading ${what}…`}</Loading>;
    return (
      <Placeholder icon={CircleAlert} title={`Could not load ${what}`}>
        <p role="alert">{error.message}</p>
        {tryAgain}
      </Placeholder>
    );
  }
  return (
    <>
      {error && (
        <Notice tone="warning" action={tryAgain}>
          <strong>
            Stale: read <Moment at={dataUpdatedAt} on="browser" />.
          </strong>{' '}
          {error.message}
        </Notice>
      )}
      {children(data)}
    </>
  );
}
