-- Adds a fresh task like each target at the back of `pending`.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, state, targets: [{ id, pin, newId }]
-- result   { skip } or { detail: the new id } for each of the first targets

--#use asynq/lib/writable
--#use asynq/lib/enqueue
--#use asynq/lib/guards
--#use asynq/lib/rewrite

local NOT_INHERITED = { 'retried', 'error', 'lastFailedAt', 'completedAt', 'uniqueKey', 'group' }

return cjson.encode(mapWithinBudget(args.targets, 45, function(target)
  local task, found, reason = findTarget(args.state, target)
  local skip = reason or obstacleTo('duplicate', args.state, task, found)
  if skip then return { skip = skip } end
  if call('EXISTS', base .. 't:' .. target.newId) == 1 then return { skip = 'id-taken' } end

  enqueue(target.newId, 'msg', rewrite(task.message, 'id', target.newId, NOT_INHERITED))
  return { detail = target.newId }
end))
