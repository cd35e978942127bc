-- Deletes tasks and releases their unique locks, for remove, drain, clean and obliterate alike.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, action, state, ids, versions
-- result   { skip } or {} for each of the first targets

--#use asynq/lib/writable
--#use asynq/lib/leave

return cjson.encode(mapTargets(20, function(id, version)
  local task, found, reason = findTarget(args.state, id, version)
  local skip = reason or findSkipReason(args.action, args.state, task, found)
  if skip then return { skip = skip } end

  leave(task, found)
  local lock = lockHeldBy(task)
  if lock then call('UNLINK', lock) end
  if task.key then call('UNLINK', task.key) end
  return APPLIED
end))
