-- Reads one slice of a state or group for a scan. The caller decodes the messages.
--
-- KEYS[1]  the queue's `pending` key
-- args     state, group, from (a position)
-- result   { items, next, size }, with messages attached

--#use common/walk
--#use asynq/lib/scanned

local place = placeOf(args.state, args.group)

local slice = walk(place, args.from, 160, 12, function(entry)
  return scannedOf(readTask(entry.member, args.state), place, entry.score)
end)
return withAttachments({ items = slice.items, next = slice.next, size = sizeOf(place) })
