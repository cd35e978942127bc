import { Notice } from './Notice.tsx';

/** Why a list may lack something. */
export function IncompleteNotices({ gaps }: { gaps: string[] }) {
  return [...new Set(gaps)].map((gap) => (
    <Notice key={gap} tone="warning">
      {gap}
    </Notice>
  ));
}
