import './search.css';
import { Search } from 'lucide-react';
import { useState } from 'react';
import { useLocation } from 'wouter';
import { useSearch } from 'wouter/use-browser-location';
import { links } from '../../ui/links.ts';
import { Page } from '../../ui/Page.tsx';
import { Placeholder } from '../../ui/Placeholder.tsx';
import { Scanned } from '../scans/Scanned.tsx';
import { questionOf, type SearchParams, searchParamsIn } from './question.ts';
import { SearchForm } from './SearchForm.tsx';
import { SearchResults } from './SearchResults.tsx';

export default function SearchPage() {
  const params = searchParamsIn(useSearch());
  const [, navigate] = useLocation();
  const [searches, setSearches] = useState(0);
  const question = questionOf(params);
  const search = (asked: SearchParams) => {
    navigate(links.search(questionOf(asked) ? asked : { ...asked, all: 'true' }));
    setSearches(searches + 1);
  };

  return (
    <Page
      title="Search"
      summary="Reads every job in the place you choose. A job must meet all the conditions."
    >
      {/* Keyed, so that the fields follow Back and links. */}
      <SearchForm key={JSON.stringify(question ?? params)} params={params} onSearch={search} />
      {question ? (
        <Scanned question={question} round={searches}>
          {(scan) => <SearchResults scan={scan} question={question} params={params} />}
        </Scanned>
      ) : (
        <Placeholder icon={Search} title="What are you looking for?">
          <p>Try a customer’s id or part of an error. What you find can be exported, retried or removed.</p>
        </Placeholder>
      )}
    </Page>
  );
}
