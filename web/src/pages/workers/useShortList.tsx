import { formatCount } from '@queue-inspector/shared/wording';
import { changeFilter, useQueryString } from '../../lib/location.ts';

const SHOWN_AT_FIRST = 10;

/** Keeps one long list from pushing the next off the page, until `?<name>=all`. */
export function useShortList<Item>(name: string, items: Item[]) {
  const showsAll = useQueryString()[name] === 'all';
  return {
    shown: showsAll ? items : items.slice(0, SHOWN_AT_FIRST),
    toggle: items.length > SHOWN_AT_FIRST && (
      <button className="button show-all" onClick={() => changeFilter({ [name]: showsAll ? null : 'all' })}>
        {showsAll ? 'Show fewer' : `Show all ${formatCount(items.length)}`}
      </button>
    ),
  };
}
