import { type CommandDraft, limits, takesField } from '@queue-inspector/shared/contracts';
import { useId, useState } from 'react';
import { Checkbox, TextInput } from '../../ui/Fields.tsx';
import { type FormPart, type ActionRequest, getJobScope, isCompleted } from './action-request.ts';

/** A sweep of fewer is over in a moment at any speed. */
const SLOW_FROM_JOBS = 5000;

/** How gently to go. None of it changes which jobs are taken, so none of it has them counted again. */
export function usePace(
  { defaults, ...place }: ActionRequest,
  command: CommandDraft,
  count: number | undefined,
): FormPart {
  const [rate, setRate] = useState(defaults?.ratePerSecond?.toString() ?? '');
  const [isFullSpeed, setFullSpeed] = useState(defaults?.fullSpeed ?? false);
  const rateField = useId();
  const [canaries, setCanaries] = useState(String(defaults?.canary ?? limits.usualCanaries));
  const [percent, setPercent] = useState(String(Number(((defaults?.tolerance ?? 0) * 100).toFixed(4))));
  const percentField = useId();
  // A continuation starts from the choice that was made then, however few jobs are left.
  const [wantsCanary, setWantsCanary] = useState(
    command.operation ? defaults?.canary !== undefined : undefined,
  );
  const isSweep = getJobScope(command) === 'counted' && command.action !== 'obliterate';
  const isMany = count === undefined || count > limits.usualCanaries;
  const offersCanary = takesField(command.action, 'canary') && (isSweep || isMany);
  // Jobs that succeeded have no failure for a canary to guard against.
  const haveSucceeded = isCompleted(place, command.state);
  const usesCanary = offersCanary && (wantsCanary ?? (isMany && !haveSucceeded));

  const fields = (
    <>
      {offersCanary && (
        <div className="choice">
          <div className="cluster">
            <Checkbox checked={usesCanary} onChange={setWantsCanary}>
              Try a few first
            </Checkbox>
            <TextInput
              type="number"
              aria-label="Jobs to try first"
              required
              min={1}
              max={limits.maxCanaries}
              disabled={!usesCanary}
              value={canaries}
              onChange={setCanaries}
            />
          </div>
          {usesCanary && (
            <div className="cluster sub-choice">
              <label htmlFor={percentField}>Percent of them that may fail</label>
              <TextInput
                id={percentField}
                type="number"
                min={0}
                max={100}
                step="any"
                value={percent}
                onChange={setPercent}
              />
            </div>
          )}
          <p className="muted">
            {usesCanary && !place.queue && 'They are drawn from every queue. '}
            {usesCanary
              ? `The rest follow only if ${Number(percent) > 0 ? 'enough of ' : ''}these succeed. It stops by itself if retried jobs keep failing.`
              : 'Every job is retried, whatever becomes of the first ones.'}
          </p>
        </div>
      )}
      {(isSweep || defaults?.ratePerSecond !== undefined) && (
        <div className="choice cluster">
          <label htmlFor={rateField}>Rate limit, in jobs a second</label>
          <TextInput
            id={rateField}
            type="number"
            placeholder="None"
            min={0.01}
            step="any"
            value={rate}
            onChange={setRate}
          />
        </div>
      )}
      {isSweep && ((count ?? 0) >= SLOW_FROM_JOBS || defaults?.fullSpeed) && (
        <div className="choice">
          <Checkbox checked={isFullSpeed} onChange={setFullSpeed}>
            Full speed
          </Checkbox>
          <p className="muted">
            {isFullSpeed
              ? 'It takes as much of Redis’s time as it can, which slows your workers.'
              : 'Without it, a busy Redis keeps most of its time for your application.'}
          </p>
        </div>
      )}
    </>
  );
  return {
    fields,
    choices: {
      canary: usesCanary ? Number(canaries) : undefined,
      tolerance: (usesCanary && Number(percent) / 100) || undefined,
      ratePerSecond: rate ? Number(rate) : undefined,
      fullSpeed: isFullSpeed || (defaults?.fullSpeed ? false : undefined),
    },
  };
}
