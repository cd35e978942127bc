-- Reads a queue's depths and settings.
--
-- KEYS[1]  the queue's `meta` key
-- result   { kind, states, paused, cap, version, completedRate, failedRate, newestFailureAt,
--          oldestWaitingAt, hasWakeUps, pulse, misfit }, or {} for a queue that is gone.
--          `states` leaves out a state whose key is of the wrong type.

--#use bullmq/lib/job

local kind = kindOf(base)
if not kind then return '{}' end

local sample = { kind = kind, states = {} }

-- Workers promote delayed jobs, so with none running an overdue job waits in `delayed`.
local OVERDUE_MS = 5000
local RATE_WINDOW_MS = 10000

local function noteWaitingSince(since)
  sample.oldestWaitingAt = math.min(sample.oldestWaitingAt or since, since)
end

-- A retry by hand erases when the job last ran, and nothing says when it was retried.
local function wasRetriedByHand(job)
  return not job.processedOn and (attemptsOf(job) > 0 or call('HEXISTS', job.key, 'stacktrace') == 1)
end

local function noteWaiting(id)
  local job = readJob(id)
  if not job.timestamp or wasRetriedByHand(job) then return end
  noteWaitingSince(math.max(job.timestamp + (tonumber(optionOf(job, 'delay')) or 0), job.processedOn or 0))
end

-- A wake-up entry is only ever pushed onto an empty list, so it is near an end of any list.
local function countList(key, isBacklog)
  local length = tryCall('LLEN', key)
  if not length or length == 0 then return length end
  local ends = call('LRANGE', key, -4, -1)
  if length > #ends then table.insert(ends, 1, call('LINDEX', key, 0)) end
  local nextToRun
  for _, id in ipairs(ends) do
    if isWakeUp(id) then length, sample.hasWakeUps = length - 1, true else nextToRun = id end
  end
  if isBacklog and nextToRun then noteWaiting(nextToRun) end
  return length
end

for _, state in ipairs(STATES) do
  local place = placeOf(state)
  if place.type == 'list' then
    sample.states[state] = countList(place.key, state ~= 'active')
  else
    sample.states[state] = tryCall('ZCARD', place.key)
  end
  if not sample.states[state] then sample.misfit = misfitKey(base) end
end

if (sample.states.prioritized or 0) > 0 then noteWaiting(call('ZRANGE', base .. 'prioritized', 0, 0)[1]) end
if (sample.states.delayed or 0) > 0 then
  local due = math.floor(call('ZRANGE', base .. 'delayed', 0, 0, 'WITHSCORES')[2] / 4096)
  if due > 0 and due < call('TIME')[1] * 1000 - OVERDUE_MS then noteWaitingSince(due) end
end
if (sample.states.failed or 0) > 0 then
  sample.newestFailureAt = tonumber(call('ZRANGE', base .. 'failed', -1, -1, 'WITHSCORES')[2])
end

-- Jobs a second that joined a finished set lately. A set that holds no older job may be trimmed to a count,
-- and then its own span is the time to divide by.
local function rateOf(state)
  local key, size = base .. state, sample.states[state]
  local clock = call('TIME')
  local now = clock[1] * 1000 + clock[2] / 1000
  local recent = call('ZCOUNT', key, string.format('(%.0f', now - RATE_WINDOW_MS), '+inf')
  if recent < size or size < 10 then return recent * 1000 / RATE_WINDOW_MS end
  return recent * 1000 / math.max(now - call('ZRANGE', key, 0, 0, 'WITHSCORES')[2], 100)
end

-- An empty `completed` is what `removeOnComplete` leaves, so it tells nothing.
if (sample.states.completed or 0) > 0 then sample.completedRate = rateOf('completed') end
if sample.states.failed then sample.failedRate = sample.states.failed > 0 and rateOf('failed') or 0 end

local meta = tryCall('HMGET', KEYS[1], 'paused', 'concurrency', 'version') or {}
sample.paused = not not meta[1] or (kind == 'bull' and call('EXISTS', base .. 'meta-paused') == 1)
sample.cap = tonumber(meta[2])
sample.version = meta[3] or nil
sample.pulse = { events = tryCall('XLEN', base .. 'events'), wait = tryCall('LLEN', base .. 'wait') }
return cjson.encode(sample)
