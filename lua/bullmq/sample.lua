-- Reads a queue's depths and settings.
--
-- KEYS[1]  the queue's `meta` key
-- args     library
-- result   { kind, isMixed, states, paused, cap, libraryVersion, retrying, failure, newestFailureAt, oldestWaitingAt, oldestActiveAt,
--          overdueAt, holdsLock, blockedParents, hasGroups, hasWakeUps, rateLimit, window, eventsKept, fingerprint, misfit }, or {} if the queue is gone.
--          `states` leaves out a state whose key is of the wrong type, and `retrying` a count that takes longer.

--#use bullmq/lib/limiter
--#use bullmq/lib/owner
--#use bullmq/lib/row
--#use bullmq/lib/oldest

local kind, isMixed = readKind()
if not kind then return '{}' end

local sample = { kind = kind, isMixed = isMixed, states = {}, hasGroups = kind == 'bullmq' and hasProGroups() }
local states = sample.states

-- Workers promote delayed jobs, so with none running an overdue job waits in `delayed`.
local OVERDUE_MS = 5000
local FEW_DELAYED = 25
local PARENTS_LOOKED_AT, CHILDREN_LOOKED_AT = 5, 5

local function noteActive(id)
  local job = readJob(id, { 'processedOn' })
  sample.oldestActiveAt = job.processedOn
  -- The newest job is the likeliest to have a live worker.
  sample.holdsLock = call('EXISTS', base .. id .. ':lock', base .. call('LINDEX', base .. 'active', 0) .. ':lock') > 0
end

-- A wake-up entry is only ever pushed onto an empty list, so it is near an end of any list.
local function countList(key, isBacklog)
  local length = tryCall('LLEN', key)
  if not length or length == 0 then return length end
  local ends = call('LRANGE', key, -4, -1)
  if length > #ends then table.insert(ends, 1, call('LINDEX', key, 0)) end
  local jobs, front = length, nil
  for _, id in ipairs(ends) do
    if isWakeUp(id) then jobs, sample.hasWakeUps = jobs - 1, true else front = id end
  end
  if front and not isBacklog then noteActive(front) end
  if front and isBacklog then noteBacklog(key, length, front) end
  if isBacklog and kind ~= 'bullmq' then noteBullPriorities(key) end
  return jobs
end

for _, state in ipairs(STATES) do
  local place = toPlace(state)
  if place.type == 'list' then
    states[state] = countList(place.key, state ~= 'active')
  else
    states[state] = tryCall('ZCARD', place.key)
  end
  if not states[state] then sample.misfit = misfitKey(base) end
end

if (states.prioritized or 0) > 0 then notePrioritized(states.prioritized) end

if (states.failed or 0) > 0 then
  local newest = call('ZRANGE', base .. 'failed', -1, -1, 'WITHSCORES')
  sample.newestFailureAt, sample.failure = tonumber(newest[2]), toFailure(newest[1])
end

if (states.delayed or 0) > 0 then
  local due = math.floor(call('ZRANGE', base .. 'delayed', 0, 0, 'WITHSCORES')[2] / 4096)
  if due >= call('TIME')[1] * 1000 - OVERDUE_MS then
    sample.overdueAt = due + OVERDUE_MS + 1000
  elseif due > 0 then
    noteWaitingSince(due)
  end
end

if states.delayed and states.delayed <= FEW_DELAYED then
  local count, retrying = 0, nil
  for _, id in ipairs(states.delayed > 0 and call('ZRANGE', base .. 'delayed', 0, -1) or {}) do
    if hasError(id) then count, retrying = count + 1, id end
  end
  sample.retrying, sample.failure = count, toFailure(retrying) or sample.failure
end

-- A child that has finished and is still waited for has failed. One whose hash is gone never finishes either.
local function isBlocked(parentKey)
  for _, childKey in ipairs(tryCall('SRANDMEMBER', parentKey .. ':dependencies', CHILDREN_LOOKED_AT) or {}) do
    local child = pcallRedis('HMGET', childKey, 'timestamp', 'finishedOn')
    if not child.err and (child[2] or not child[1]) then return true end
  end
end

if (states['waiting-children'] or 0) > 0 then
  sample.blockedParents = 0
  for _, id in ipairs(call('ZRANGE', base .. 'waiting-children', 0, PARENTS_LOOKED_AT - 1)) do
    if isBlocked(base .. id) then sample.blockedParents = sample.blockedParents + 1 end
  end
end

local meta = tryCall('HMGET', KEYS[1], 'paused', 'concurrency', 'version', 'opts.maxLenEvents') or {}
-- Bull's scripts obey one flag alone, whatever `meta` says.
if kind == 'bull' then sample.paused = call('EXISTS', base .. 'meta-paused') == 1 else sample.paused = not not meta[1] end
sample.cap = tonumber(meta[2])
sample.libraryVersion = meta[3] or nil
sample.eventsKept = tonumber(meta[4])
sample.oldestWaitingAt = oldestWaitingAt
sample.rateLimit, sample.window = kind == 'bullmq' and readRateLimit() or nil, readWindow()
sample.fingerprint = { events = tryCall('XLEN', base .. 'events'), wait = tryCall('LLEN', base .. 'wait') }
return cjson.encode(sample)
