-- Says what has become of tasks that a retry put in line.
--
-- KEYS[1]  the queue's `pending` key
-- args     ids
-- result   a fate for each of the first ids

--#use asynq/lib/queue

local FATES = { completed = 'succeeded', retry = 'failedAgain', archived = 'failedAgain' }

return cjson.encode(mapWithinBudget(args.ids, 5, function(id)
  local state = tryCall('HGET', base .. 't:' .. id, 'state')
  return state and (FATES[state] or 'pending') or 'gone'
end))
