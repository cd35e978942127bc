-- Says where the tasks are that a retry put in line.
--
-- KEYS[1]  the queue's `pending` key
-- args     ids
-- result   { status, error } for each of the first ids

--#use asynq/lib/task

local FAILURES = { retry = 'retrying', archived = 'failed' }

return cjson.encode(mapWithinBudget(args.ids, 5, function(id)
  local state = tryCall('HGET', base .. 't:' .. id, 'state')
  if not state then return { status = 'gone' } end
  if not FAILURES[state] then return { status = state == 'completed' and 'succeeded' or 'pending' } end
  local message = loadMessage(readTask(id, state), QUICK_BYTES)
  local text = message and textIn(message, 'error')
  return { status = FAILURES[state], error = text and text:sub(1, TEXT_BYTES) or nil }
end))
