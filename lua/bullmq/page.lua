-- Reads rows of one state, fewer than asked for where payloads are large.
--
-- KEYS[1]  the queue's `meta` key
-- args     state, from (a position), count
-- result   { items: rows, here, next }

--#use common/walk
--#use bullmq/lib/row

return cjson.encode(walk(toPlace(args.state), args.from, args.count, 35, function(entry)
  return not isWakeUp(entry.member) and readRow(readJob(entry.member), entry.score)
end))
