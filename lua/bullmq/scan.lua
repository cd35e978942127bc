-- Reads one slice of a state for a scan.
--
-- KEYS[1]  the queue's `meta` key
-- args     state, payloads, isQuiet, from (a position)
-- result   { walked, next, size }, with the jobs' cells

--#use common/walk
--#use bullmq/lib/scanned

local place = toPlace(args.state)
local isList = place.type == 'list'
local microsEach = (isList and 7 or 3.5) + (args.payloads and 1.5 or 0)

local function noteListed(id)
  return isWakeUp(id) or noteJob(id)
end

local slice = walkMembers(place, args.from, math.floor(0.9 * budget / microsEach), microsEach, isList and noteListed or noteJob)
slice.size = call(isList and 'LLEN' or 'ZCARD', place.key)
return withCells(slice)
