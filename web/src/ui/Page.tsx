import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface Props {
  title: string;
  /** Leads the tab's title, where it is seen from other tabs. */
  titlePrefix?: string;
  parent?: { label: string; href: string };
  badges?: ReactNode;
  summary?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, titlePrefix, parent, badges, summary, actions, children }: Props) {
  return (
    <>
      <title>{[titlePrefix, title, 'Queue Inspector'].filter(Boolean).join(' · ')}</title>
      <div className="page-head">
        <div className="page-intro">
          {parent && (
            <Link className="page-parent" href={parent.href}>
              <ChevronLeft /> {parent.label}
            </Link>
          )}
          <div className="cluster">
            <h1>{title}</h1>
            {badges}
          </div>
          {summary && <div className="muted">{summary}</div>}
        </div>
        {actions && <div className="cluster">{actions}</div>}
      </div>
      {children}
    </>
  );
}
