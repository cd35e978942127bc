-- Puts tasks at the back of `pending`. The message is left as it is.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, state, ids, versions
-- result   { skip } or {} for each of the first targets

--#use asynq/lib/writable
--#use asynq/lib/enqueue
--#use asynq/lib/leave

return cjson.encode(mapTargets(25, function(id, version)
  local task, found, reason = findTarget(args.state, id, version)
  local skip = reason or findSkipReason('retry', args.state, task, found)
  if skip then return { skip = skip } end

  leave(task, found)
  enqueue(task.id)
  return APPLIED
end))
