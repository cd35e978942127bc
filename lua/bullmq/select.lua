-- Walks one slice of a state for a sweep, oldest first, and changes nothing.
--
-- KEYS[1]  the queue's `meta` key
-- args     action, state, resetAttempts, olderThan (a time), from (a position)
-- result   { items: candidates, walked, next, size }, where `size` is that of the whole state

--#use common/walk
--#use bullmq/lib/guards

local place = placeOf(args.state)
place.descending = false

local finished = FINISHED[args.state]
local pastCutoff = false

local slice = walk(place, args.from, 200, 10, function(entry)
  if isWakeUp(entry.member) then return false end
  if finished and args.olderThan and tonumber(entry.score) > args.olderThan then
    pastCutoff = true
    return false
  end
  local job = readJob(entry.member)
  if not finished and args.olderThan and (job.processedOn or job.timestamp or 0) > args.olderThan then
    return false
  end
  return candidateOf(args.action, args.state, job, pinOf(job, entry.score))
end)

return cjson.encode({
  items = slice.items,
  walked = slice.walked,
  next = not pastCutoff and slice.next or nil,
  size = call(place.type == 'list' and 'LLEN' or 'ZCARD', place.key),
})
