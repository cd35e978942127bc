-- Reads one slice of a state or group for a scan. The caller decodes the messages.
--
-- KEYS[1]  the queue's `pending` key
-- args     state, group, isQuiet, from (a position)
-- result   { walked, next, size }, with the tasks' cells

--#use common/walk
--#use asynq/lib/scanned

local place = toPlace(args.state, args.group)
local microsEach = place.type == 'list' and 10 or 4.5

-- In a sorted set, a version takes nothing from the task.
local UNREAD = {}

local slice = walkMembers(place, args.from, math.floor(0.85 * budget / microsEach), microsEach, function(id, score)
  noteTask(id, toVersion(score and UNREAD or readTask(id, args.state), place, score))
end)
slice.size = readSize(place)
return withCells(slice)
