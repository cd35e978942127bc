-- Archives tasks. The archive is not trimmed, since that would delete tasks that nobody chose.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, state, targets: [{ id, pin }]
-- result   { skip } or {} for each of the first targets

--#use asynq/lib/writable
--#use asynq/lib/leave

return cjson.encode(mapWithinBudget(args.targets, 25, function(target)
  local task, found, reason = findTarget(args.state, target)
  local skip = reason or obstacleTo('shelve', args.state, task, found)
  if skip then return { skip = skip } end

  leave(task, found)
  call('ZADD', base .. 'archived', now, task.id)
  call('HSET', task.key, 'state', 'archived')
  return {}
end))
