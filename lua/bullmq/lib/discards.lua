-- What BullMQ will delete if a retried job fails again.

--#use bullmq/lib/job

local function isLastAttempt(job)
  return (args.resetAttempts and 0 or countAttempts(job)) + 1 >= (tonumber(readOption(job, 'attempts')) or 1)
end

-- A job may be retried some time after it was counted.
local TRIM_MARGIN_SECONDS = 3600
local failures

local function readFailures()
  failures = failures or {
    size = tryCall('ZCARD', base .. 'failed') or 0,
    oldestAt = tonumber((tryCall('ZRANGE', base .. 'failed', 0, 0, 'WITHSCORES') or {})[2]) or math.huge,
    now = call('TIME')[1] * 1000,
  }
  return failures
end

-- `removeOnFail` is true, a count, or { count, age }. BullMQ trims only when a job fails.
local function cautionOfDiscards(state, job)
  local keep = readOption(job, 'removeOnFail')
  if not keep or not (isLastAttempt(job) or not readOption(job, 'backoff')) then return nil end
  if type(keep) ~= 'table' then keep = { count = keep == true and 0 or keep } end
  local count, age = tonumber(keep.count), tonumber(keep.age)
  if count == 0 then return 'will-be-discarded' end
  if count and count > 0 and (state ~= 'failed' or readFailures().size > count) then return 'trims-failures' end
  if age and readFailures().oldestAt < failures.now - (age - math.min(age / 10, TRIM_MARGIN_SECONDS)) * 1000 then
    return 'trims-failures'
  end
end
