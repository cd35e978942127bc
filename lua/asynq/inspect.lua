-- Says what an action would make of chosen tasks, and changes nothing.
--
-- KEYS[1]  the queue's `pending` key
-- args     action, state, withSizes, olderThan (a time), ids, versions
-- result   a candidate { id, version, skipReason, caution, bytes } for each of the first targets

--#use asynq/lib/age
--#use asynq/lib/copy-size
--#use asynq/lib/guards

-- This many may be one slice of a search's matches, which can be as many as the state holds.
local A_SLICE = 100

local together = #args.ids
if together >= A_SLICE and args.state ~= 'aggregating' then
  together = math.max(together, readSize(toPlace(args.state)) or 0)
end

return cjson.encode(mapTargets(14, function(id, version)
  local task, found, reason = findTarget(args.state, id, version)
  if not found then return { id = task.id, version = '', skipReason = reason } end
  local candidate = toCandidate(args.action, args.state, task, found, together)
  local ofAge = whyTooNew(task, found.score)
  if ofAge then return { id = task.id, version = candidate.version, skipReason = ofAge } end
  candidate.bytes = readCopySize(task)
  return candidate
end))
