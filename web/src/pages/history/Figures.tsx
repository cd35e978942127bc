import type { History } from '@queue-inspector/shared/contracts';
import { useState } from 'react';
import type { Span } from '../../api/history.ts';
import { Moment } from '../../ui/Moment.tsx';
import { charts } from './charts.ts';
import { listSteps, getStepStart, wasSampled } from './steps.ts';

const columns = charts.flatMap(({ lines, format }) => lines.map((line) => ({ ...line, format })));

/** All that the charts draw, as text. */
export function Figures({ history, span }: { history: History; span: Span }) {
  const [open, setOpen] = useState(false);
  const steps = listSteps(history).filter((step) => wasSampled(history, step));
  return (
    <details className="history-figures" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>The figures as a table</summary>
      {open && (
        // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- the keyboard must be able to scroll it
        <section className="panel" aria-label="Figures" tabIndex={0}>
          <table>
            <thead>
              <tr>
                <th scope="col">When</th>
                {columns.map(({ series, label }) => (
                  <th key={series} scope="col">
                    {label}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {steps.toReversed().map((step) => (
                <tr key={getStepStart(history, step)}>
                  <th scope="row">
                    <Moment at={Math.max(getStepStart(history, step), span.from)} show="exact" />
                  </th>
                  {columns.map(({ series, format }) => {
                    const value = history.series[series][step];
                    return <td key={series}>{typeof value === 'number' ? format(value) : '?'}</td>;
                  })}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
    </details>
  );
}
