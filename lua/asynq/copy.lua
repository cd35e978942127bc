-- Copies all that a removal would delete, and changes nothing.
--
-- KEYS[1]  the queue's `pending` key
-- args     action, state, ids, versions
-- result   { skip } or { copy } for each of the first targets, with the copies attached. A copy is
--          { id, score, group, anchor, detached, hash, lock }.

--#use common/bytes
--#use common/copies
--#use common/list-order
--#use asynq/lib/guards

return withAttachments(mapTargets(28, function(id, version)
  local task, found, reason = findTarget(args.state, id, version)
  local skip = reason or findSkipReason(args.action, args.state, task, found)
  if skip then return { skip = skip } end
  if task.key and isTooLargeToCopy(task.key, 'msg', 'result') then return { skip = 'too-large-to-copy' } end

  local lock = lockHeldBy(task)
  return { copy = attach(packCopy({
    id = task.id,
    score = found.score,
    group = found.place.group,
    anchor = found.entry and readAnchor(found.entry, task.id),
    detached = found.detached,
    hash = task.key and copyKey(task.key, 'hash'),
    lock = lock and copyLock(lock) or nil,
  })) }
end))
