-- Counts the jobs in one slice of `delayed` that are there because they failed.
--
-- KEYS[1]  the queue's `meta` key
-- args     from (a position)
-- result   { count, failure (of one of them), walked, next, size }

--#use common/walk
--#use bullmq/lib/row

local place, count, retrying = toPlace('delayed'), 0, nil

local slice = walkMembers(place, args.from, 500, 3, function(id)
  if hasError(id) then count, retrying = count + 1, id end
end)

return cjson.encode({
  count = count,
  failure = toFailure(retrying),
  walked = slice.walked,
  next = slice.next,
  size = call('ZCARD', place.key),
})
