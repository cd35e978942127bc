-- Moves members, unchanged, to `dead`. It never trims: the owner's limits are not in Redis.
--
-- KEYS     `schedule` or `retry`, `dead`
-- args     deadline, diedAt, places: [{ score }]
-- raw      the member at each place
-- result   {} or { skip } for each of the first places

--#use sidekiq/lib/writable

local set, dead = KEYS[1], KEYS[2]
requireType(set, 'zset')
requireType(dead, 'zset')

local index = 1
return cjson.encode(mapWithinBudget(args.places, 20, function(place)
  index = index + 1
  local member = ARGV[index]
  spendOnBytes(4 * #member)
  if not isScored(set, member, place.score) then return { skip = 'changed' } end
  -- A set would merge two identical jobs into one.
  if call('ZADD', dead, 'NX', args.diedAt, member) == 0 then return { skip = 'id-taken' } end
  call('ZREM', set, member)
  return {}
end))
