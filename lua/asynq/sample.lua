-- Reads a queue's depths.
--
-- KEYS[1]  the queue's `pending` key
-- args     strays: groups that `groups` does not list
-- result   { states, paused, hasKeys, moreGroups, orphans, runs, failedRuns, newestFailureAt, oldestWaitingAt, misfit }.
--          `states` leaves out a state whose key is of the wrong type.

--#use asynq/lib/task

local GROUPS_COUNTED = 300
local SMALL_MESSAGE = 64 * 1024

local sample = { states = {}, paused = call('EXISTS', base .. 'paused') == 1 }
local states = sample.states

for _, state in ipairs(STATES) do
  states[state] = sizeOf(placeOf(state))
  if not states[state] then sample.misfit = misfitKey() end
  sample.hasKeys = sample.hasKeys or (states[state] or 0) > 0
end

local groups = {}
for _, group in ipairs(tryCall('SRANDMEMBER', base .. 'groups', GROUPS_COUNTED) or {}) do groups[group] = true end
sample.moreGroups = next(groups) ~= nil and call('SCARD', base .. 'groups') > GROUPS_COUNTED
for index, group in ipairs(args.strays) do
  if index > GROUPS_COUNTED then sample.moreGroups = true break end
  groups[group] = true
end
states.aggregating = 0
for group in pairs(groups) do
  states.aggregating = states.aggregating + (sizeOf(placeOf('aggregating', group)) or 0)
end
sample.hasKeys = sample.hasKeys or sample.paused or states.aggregating > 0

if (states.pending or 0) > 0 then
  sample.oldestWaitingAt = pendingSinceMs(readTask(call('LINDEX', KEYS[1], -1), 'pending'))
end

if (states.active or 0) > 0 then sample.orphans = tryCall('ZCOUNT', base .. 'lease', '-inf', '(' .. call('TIME')[1]) end

local function noteFailure(seconds)
  if seconds > 0 then sample.newestFailureAt = math.max(sample.newestFailureAt or 0, seconds * 1000) end
end

if (states.archived or 0) > 0 then noteFailure(tonumber(call('ZRANGE', base .. 'archived', -1, -1, 'WITHSCORES')[2])) end

-- `retry` is ordered by due time. A first failure is due soon, and a long series of them is due last.
if (states.retry or 0) > 0 then
  local ends = call('ZRANGE', base .. 'retry', 0, 2)
  if states.retry > #ends then table.insert(ends, call('ZRANGE', base .. 'retry', -1, -1)[1]) end
  for _, id in ipairs(ends) do
    local message = messageOf(readTask(id, 'retry'), SMALL_MESSAGE)
    if message then noteFailure(numberIn(message, 'lastFailedAt')) end
  end
end

local counters = call('MGET', base .. 'processed', base .. 'failed')
sample.runs, sample.failedRuns = tonumber(counters[1] or ''), tonumber(counters[2] or '')
return cjson.encode(sample)
