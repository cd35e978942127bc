-- Puts removed members back.
--
-- KEYS     a queue's list or a shared set, `queues`, then the keys of the locks
-- args     deadline, order, queue, scores ('' in a list)
-- raw      each member, its anchor and its hold on a lock
-- result   { skip } or { detail } for each of the first copies

--#use sidekiq/lib/writable
--#use sidekiq/lib/restoring

local isList = args.order == 'list'
requireType(key, isList and 'list' or 'zset')
if isList then
  requireType(KEYS[2], 'set')
  call('SADD', KEYS[2], args.queue)
end

return cjson.encode(mapMemberCopies(12, function(copy)
  if copy.hold then restoreHold(copy.hold) end
  if isList then return { detail = insertBehind(key, copy.member, copy.anchor) } end
  call('ZADD', key, copy.score, copy.member)
  return {}
end))
