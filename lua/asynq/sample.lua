-- Reads a queue's depths.
--
-- KEYS[1]  the queue's `pending` key
-- args     strays: groups that `groups` does not list
-- result   { states, paused, hasKeys, moreGroups, orphans, runs, failedRuns, failures: [{ id, at, error }],
--          oldestWaitingAt, overdueAt, oldestActiveId, misfit }. `states` leaves out a state whose key is of the
--          wrong type. `overdueAt` is when the next task that is due will count as waiting.

--#use asynq/lib/task

local GROUPS_COUNTED = 300
local SMALL_MESSAGE = 64 * 1024
-- A server moves due tasks on every 5 seconds, so with none running they wait where they are.
local OVERDUE_SECONDS = 15

local sample = { states = {}, paused = call('EXISTS', base .. 'paused') == 1 }
local states = sample.states

for _, state in ipairs(STATES) do
  states[state] = readSize(toPlace(state))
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
  states.aggregating = states.aggregating + (readSize(toPlace('aggregating', group)) or 0)
end
sample.hasKeys = sample.hasKeys or sample.paused or states.aggregating > 0

if (states.pending or 0) > 0 then
  sample.oldestWaitingAt = pendingSinceMs(readTask(call('LINDEX', KEYS[1], -1), 'pending'))
end

local now = tonumber(call('TIME')[1])

for _, state in ipairs({ 'scheduled', 'retry' }) do
  local due = (states[state] or 0) > 0 and tonumber(call('ZRANGE', base .. state, 0, 0, 'WITHSCORES')[2])
  if due and due > 0 and due < now - OVERDUE_SECONDS then
    sample.oldestWaitingAt = math.min(sample.oldestWaitingAt or math.huge, due * 1000)
  elseif due and due > 0 and due < math.huge then
    sample.overdueAt = math.min(sample.overdueAt or math.huge, (due + OVERDUE_SECONDS + 1) * 1000)
  end
end

if (states.active or 0) > 0 then
  sample.orphans = tryCall('ZCOUNT', base .. 'lease', '-inf', '(' .. now)
  sample.oldestActiveId = call('LINDEX', base .. 'active', -1)
end

sample.failures = {}

local function noteFailure(id, state, seconds)
  local message = loadMessage(readTask(id, state), SMALL_MESSAGE)
  local at, text = seconds or message and numberIn(message, 'lastFailedAt') or 0, message and textIn(message, 'error')
  if at > 0 then table.insert(sample.failures, { id = id, at = at * 1000, error = text and text:sub(1, TEXT_BYTES) or nil }) end
end

if (states.archived or 0) > 0 then
  local newest = call('ZRANGE', base .. 'archived', -2, -1, 'WITHSCORES')
  for index = 1, #newest, 2 do noteFailure(newest[index], 'archived', tonumber(newest[index + 1])) end
end

-- `retry` is ordered by due time. A first failure is due soon, and a long series of them is due last.
if (states.retry or 0) > 0 then
  local ends = call('ZRANGE', base .. 'retry', 0, 2)
  if states.retry > #ends then table.insert(ends, call('ZRANGE', base .. 'retry', -1, -1)[1]) end
  for _, id in ipairs(ends) do noteFailure(id, 'retry') end
end

local counters = call('MGET', base .. 'processed', base .. 'failed')
sample.runs, sample.failedRuns = tonumber(counters[1] or ''), tonumber(counters[2] or '')
return cjson.encode(sample)
