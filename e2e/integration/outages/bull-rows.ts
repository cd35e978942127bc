// Rows for Bull and BullMQ, whose job options are alike.
import {
  brokenAndHealthy,
  everyRunThrows,
  handlersHitRateLimit,
  handlersPostpone,
  outageAndRecovery,
} from './verdict-scenarios.ts';

const exponential = (attempts, delay) => ({ attempts, backoff: { type: 'exponential', delay } });
const fixed = { attempts: 3, backoff: { type: 'fixed', delay: 1000 } };
/** Its last attempt is four minutes off, so nothing reaches `failed` during a test. */
const longBackoff = exponential(8, 2000);

const RETRIES = [{}, { attempts: 3 }, fixed, longBackoff];
const ON_COMPLETE = [{}, { removeOnComplete: true }, { removeOnComplete: 5 }];
const ON_FAIL = [{}, { removeOnFail: true }, { removeOnFail: 5 }, { removeOnFail: { age: 2 } }];
export const ON_WORKER = { worker: { removeOnFail: { count: 0 } } };

export function everyCombination(driver, moreOnFail = []) {
  return RETRIES.flatMap((retries) =>
    ON_COMPLETE.flatMap((onComplete) =>
      [...ON_FAIL, ...moreOnFail].flatMap((onFail) =>
        brokenAndHealthy({
          driver,
          options: { ...retries, ...onComplete, ...onFail },
          discards: onFail !== ON_FAIL[0] && retries !== longBackoff,
        }),
      ),
    ),
  );
}

export const aFewCombinations = (driver) =>
  [
    { options: { ...longBackoff, removeOnComplete: true } },
    { options: { attempts: 3, removeOnComplete: 5, removeOnFail: true }, discards: true },
    { options: { ...fixed, removeOnComplete: true, removeOnFail: 5 }, discards: true },
    { options: ON_WORKER, discards: true },
  ].flatMap((row) => brokenAndHealthy({ driver, ...row }));

export const otherOutages = (driver) =>
  [
    { scenario: everyRunThrows, options: { ...exponential(3, 250), removeOnFail: true }, discards: true },
    { scenario: everyRunThrows, options: { removeOnFail: { age: 3600 } } },
    { scenario: outageAndRecovery, options: { ...longBackoff, removeOnComplete: true } },
    { scenario: outageAndRecovery, options: { removeOnComplete: true, removeOnFail: true }, discards: true },
  ].map((row) => ({ driver, ...row }));

/** BullMQ obeys a handler's rate limit only on a Worker that has a limiter. */
const limiter = { worker: { limiter: { max: 1000, duration: 1000 } } };

/** Once a job is gone, nothing tells whether it went back in line for the limit or for a failure. */
export const jobsPutOff = (driver) =>
  [{}, { ...fixed, removeOnComplete: true }].flatMap((options) => [
    { driver, options, scenario: handlersPostpone },
    {
      driver,
      options: { ...options, ...limiter },
      scenario: handlersHitRateLimit,
      ratesMayBeUnknown: options.removeOnComplete,
    },
  ]);
