import './search.css';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { Scanned } from '../../features/scans/Scanned.tsx';
import { toScanRequest, type SearchParams, parseSearchParams } from '../../features/scans/search-params.ts';
import { links } from '../../lib/links.ts';
import { Page } from '../../ui/Page.tsx';
import { Placeholder } from '../../ui/Placeholder.tsx';
import { SearchForm } from './SearchForm.tsx';
import { SearchResults } from './SearchResults.tsx';

export default function SearchPage() {
  const params = parseSearchParams(useSearch());
  const [, navigate] = useLocation();
  const [searches, setSearches] = useState(0);
  const search = toScanRequest(params);
  const submit = (asked: SearchParams) => {
    navigate(links.search(toScanRequest(asked) ? asked : { ...asked, all: 'true' }));
    setSearches(searches + 1);
  };

  return (
    <Page
      title="Search"
      summary="Reads every job in the place you choose. A job must meet all the conditions."
    >
      {/* Keyed, so that the fields follow Back and links. */}
      <SearchForm key={JSON.stringify(search ?? params)} params={params} onSearch={submit} />
      {search ? (
        <Scanned search={search} round={searches}>
          {(scan) => <SearchResults scan={scan} search={search} params={params} />}
        </Scanned>
      ) : (
        <Placeholder icon={Search} title="What are you looking for?">
          <p>Try a customer’s id or part of an error. What you find can be exported, retried or removed.</p>
        </Placeholder>
      )}
    </Page>
  );
}
