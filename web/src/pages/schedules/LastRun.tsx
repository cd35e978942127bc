import type { Schedule } from '@queue-inspector/shared/contracts';
import { Moment } from '../../ui/Moment.tsx';
import { Line } from '../../ui/Table.tsx';

/** A run that an operator started says so, since it is no sign that the schedule fires. */
export function LastRun({ schedule: { lastAt, runs }, show }: { schedule: Schedule; show?: 'exact' }) {
  if (lastAt === null) return <span className="muted">none recorded</span>;
  const by = runs.find(({ at }) => at === lastAt)?.by;
  return (
    <>
      <Moment at={lastAt} on="redis" show={show} />
      {by !== undefined && <Line className="muted">{`by ${by}`}</Line>}
    </>
  );
}
