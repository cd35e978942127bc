-- Archives tasks. The archive is not trimmed, since that would delete tasks that nobody chose.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, state, ids, versions
-- result   { skip } or {} for each of the first targets

--#use asynq/lib/writable
--#use asynq/lib/leave

return cjson.encode(mapTargets(25, function(id, version)
  local task, found, reason = findTarget(args.state, id, version)
  local skip = reason or findSkipReason('shelve', args.state, task, found)
  if skip then return { skip = skip } end

  leave(task, found)
  call('ZADD', base .. 'archived', now, task.id)
  call('HSET', task.key, 'state', 'archived')
  return APPLIED
end))
