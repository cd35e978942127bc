-- Puts removed tasks back.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, state
-- raw      the copies
-- result   { skip } or { detail } for each of the first copies

--#use asynq/lib/writable
--#use common/list-order
--#use asynq/lib/restoring

return cjson.encode(mapCopies(22, function(copy)
  local skip = whyNotRestorable(copy)
  if skip then return { skip = skip } end

  if copy.hash then restoreKey(base .. 't:' .. copy.id, copy.hash) end
  restoreLock(copy.lock, copy.id)
  if copy.detached then return {} end

  local place = toPlace(args.state, copy.group)
  if not copy.score then return { detail = insertBehind(place.key, copy.id, copy.anchor) } end
  call('ZADD', place.key, copy.score, copy.id)
  if copy.group then call('SADD', base .. 'groups', copy.group) end
  return {}
end))
