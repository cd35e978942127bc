-- Walks one slice of a state or group for a sweep, oldest first, and changes nothing.
--
-- KEYS[1]  the queue's `pending` key
-- args     action, state, group, grouped (the tasks in all groups), olderThan (a time), from (a position)
-- result   { walked, next, size }, where `size` is that of the whole state or group, with the candidates' cells

--#use common/selected
--#use common/walk
--#use asynq/lib/guards

local AGE_FIELDS = { retry = 'lastFailedAt', completed = 'completedAt' }

local place = placeOf(args.state, args.group)
place.descending = false

-- The latest moment at which a task can have entered its state. A completed task's score is its expiry.
local function enteredBy(task, score)
  if args.state == 'archived' then return score * 1000 + 999 end
  local message = AGE_FIELDS[args.state] and messageOf(task)
  local seconds = message and numberIn(message, AGE_FIELDS[args.state]) or 0
  return seconds > 0 and seconds * 1000 + 999 or pendingSinceMs(task)
end

local size = sizeOf(place)
local pastCutoff = false

local slice = walkMembers(place, args.from, 200, 10, function(id, score)
  local task = readTask(id, args.state)
  local candidate = candidateOf(args.action, args.state, task, { place = place, score = score or nil }, args.grouped or size)
  if args.olderThan then
    local entered = enteredBy(task, score)
    if not entered then
      candidate.obstacle = 'no-age'
    elseif entered > args.olderThan then
      pastCutoff = args.state == 'archived'
      return
    end
  end
  noteCandidate(id, candidate.pin, candidate.obstacle, candidate.caution)
end)

return withCells({ walked = slice.walked, next = not pastCutoff and slice.next or nil, size = size })
