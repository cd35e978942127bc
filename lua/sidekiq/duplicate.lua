-- Enqueues a twin of each member that is still in place.
--
-- KEYS     the list or set that holds them, the queue's list, `queues`
-- args     deadline, order, queue, places: [{ score }]
-- raw      for each place, the member and its twin
-- result   {} or { skip } for each of the first places

--#use sidekiq/lib/writable
--#use common/list

local source, list, queues, isList = KEYS[1], KEYS[2], KEYS[3], args.order == 'list'
requireType(source, isList and 'list' or 'zset')
requireType(list, 'list')
requireType(queues, 'set')

local function findSkipReason(member, place)
  if not isList then return not isScored(source, member, place.score) and 'changed' end
  local found, cutShort = findInLists({ source }, member)
  return not found and (cutShort and 'too-deep' or 'changed')
end

local index = 0
return cjson.encode(mapWithinBudget(args.places, 20, function(place)
  index = index + 2
  local member, twin = ARGV[index], ARGV[index + 1]
  spendOnBytes(3 * #member)
  local skip = findSkipReason(member, place)
  if skip then return { skip = skip } end
  call('SADD', queues, args.queue)
  call('LPUSH', list, twin)
  return {}
end))
