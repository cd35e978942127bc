import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';

interface Props {
  title: string;
  parent?: { label: string; href: string };
  badges?: ReactNode;
  summary?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, parent, badges, summary, actions, children }: Props) {
  return (
    <>
      <title>{`${title} · Queue Inspector`}</title>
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
