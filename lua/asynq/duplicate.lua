-- Adds a fresh task like each target at the back of `pending`.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, state, ids, versions, newIds
-- result   { skip } or { detail: the new id } for each of the first targets

--#use asynq/lib/writable
--#use asynq/lib/enqueue
--#use asynq/lib/guards
--#use asynq/lib/rewrite

local NOT_INHERITED = { 'retried', 'error', 'lastFailedAt', 'completedAt', 'uniqueKey', 'group' }

return cjson.encode(mapTargets(45, function(id, version, index)
  local task, found, reason = findTarget(args.state, id, version)
  local skip = reason or findSkipReason('duplicate', args.state, task, found)
  if skip then return { skip = skip } end
  local newId = args.newIds[index]
  if call('EXISTS', base .. 't:' .. newId) == 1 then return { skip = 'id-taken' } end

  enqueue(newId, 'msg', rewrite(task.message, 'id', newId, NOT_INHERITED))
  return { detail = newId }
end))
