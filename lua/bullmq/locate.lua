-- Finds a job by id. A hash has no state field, so this asks each state in turn.
--
-- KEYS[1]  the queue's `meta` key
-- args     id
-- result   { row, state, unsearched, lastPlace }, or {} where there is no such job. `state` is absent for a
--          job that is in none, or in the middle of a list too long to search here (`unsearched`).

--#use bullmq/lib/detached
--#use bullmq/lib/row

if isWakeUp(args.id) then return '{}' end

local job = readJob(args.id)
local unsearched = {}

for _, state in ipairs(STATES) do
  local place = toPlace(state)
  local score, found, tooDeep
  if place.type == 'zset' then
    score = tryCall('ZSCORE', place.key, job.id) or nil
  elseif readType(place.key) == 'list' then
    found, tooDeep = findInLists({ place.key }, job.id, not job.timestamp)
  end
  if score or found then return cjson.encode({ row = readRow(job, score), state = state }) end
  if tooDeep then unsearched[#unsearched + 1] = { state = state, key = place.key } end
end

if not job.timestamp or (#unsearched == 0 and isAnotherQueues(job)) then return '{}' end
return cjson.encode({ row = readRow(job), unsearched = unsearched, lastPlace = findLastPlace(job) })
