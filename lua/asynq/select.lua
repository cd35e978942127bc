-- Walks one slice of a state or group for a sweep, oldest first, and changes nothing.
--
-- KEYS[1]  the queue's `pending` key
-- args     action, state, group, grouped (the tasks in all groups), withSizes, olderThan (a time), from (a position)
-- result   { walked, next, size }, where `size` is that of the whole state or group, with the candidates' cells

--#use common/selected
--#use common/walk
--#use asynq/lib/age
--#use asynq/lib/copy-size
--#use asynq/lib/guards

local place = toPlace(args.state, args.group)
place.descending = false

local size = readSize(place)
local pastCutoff = false

local slice = walkMembers(place, args.from, 200, 10, function(id, score)
  local task = readTask(id, args.state)
  local ofAge = whyTooNew(task, score)
  if ofAge == 'newer' then
    pastCutoff = args.state == 'archived'
    return
  end
  local candidate = toCandidate(args.action, args.state, task, { place = place, score = score or nil }, args.grouped or size)
  noteCandidate(id, candidate.version, readCopySize(task), ofAge or candidate.skipReason, not ofAge and candidate.caution)
end)

if pastCutoff then slice.next = nil end
slice.size = size
return withCells(slice)
