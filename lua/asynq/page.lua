-- Reads rows of one state or group, fewer than asked for where messages are large.
--
-- KEYS[1]  the queue's `pending` key
-- args     state, group, from (a position), count
-- result   { items: rows, here, next }, with each row's message attached

--#use common/walk
--#use asynq/lib/row

local place = toPlace(args.state, args.group)

return withAttachments(walk(place, args.from, args.count, 35, function(entry)
  return readRow(readTask(entry.member, args.state), place, entry.score)
end))
