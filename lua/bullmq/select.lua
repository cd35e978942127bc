-- Walks one slice of a state for a sweep, oldest first, and changes nothing.
--
-- KEYS[1]  the queue's `meta` key
-- args     action, state, resetAttempts, withSizes, olderThan (a time), from (a position)
-- result   { walked, next, size }, where `size` is that of the whole state, with the candidates' cells

--#use common/selected
--#use common/walk
--#use bullmq/lib/age
--#use bullmq/lib/copy-size
--#use bullmq/lib/guards

local place = toPlace(args.state)
place.descending = false

local finished = FINISHED[args.state]
local action, state = args.action, args.state
local fields = fieldsFor(action, state)
local pastCutoff = false

local slice = walkMembers(place, args.from, 200, 8, function(id, score)
  if pastCutoff or isWakeUp(id) then return end
  local job = readJob(id, fields)
  if isNewer(job, score) then
    pastCutoff = finished
    return
  end
  noteCandidate(id, toVersion(job, score), readCopySize(job), judge(action, state, job))
end)

return withCells({
  walked = slice.walked,
  next = not pastCutoff and slice.next or nil,
  size = call(place.type == 'list' and 'LLEN' or 'ZCARD', place.key),
})
