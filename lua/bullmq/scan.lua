-- Reads one slice of a state for a scan.
--
-- KEYS[1]  the queue's `meta` key
-- args     state, payloads, from (a position)
-- result   { items, next, size }, with payloads attached

--#use common/walk
--#use bullmq/lib/scanned

local place = placeOf(args.state)
local microsEach = args.payloads and 8 or 4

local slice = walk(place, args.from, budget / microsEach, microsEach, function(entry)
  return not isWakeUp(entry.member) and scannedOf(args.state, entry.member, entry.score, args.payloads)
end)
return withAttachments({
  items = slice.items,
  next = slice.next,
  size = call(place.type == 'list' and 'LLEN' or 'ZCARD', place.key),
})
