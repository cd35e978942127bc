-- Asks the servers to cancel tasks that are active in this queue. No key changes, and no server answers.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, channel, ids, versions
-- result   { skip } or {} for each of the first targets

--#use asynq/lib/writable
--#use asynq/lib/guards

if redis.acl_check_cmd and not redis.acl_check_cmd('PUBLISH', args.channel, '') then error('DENIED<PUBLISH>', 0) end

return cjson.encode(mapTargets(40, function(id, version)
  local task, found, reason = findTarget('active', id, version)
  local skip = reason or findSkipReason('cancel', 'active', task, found)
  if skip then return { skip = skip } end

  return { skip = call('PUBLISH', args.channel, task.id) == 0 and 'unheard' or nil }
end))
