-- Deletes one copy of each member, for remove, drain, clean and obliterate alike.
--
-- KEYS     a queue's list or a shared set, then the keys of the locks
-- args     deadline, action, order, places: [{ score, ahead, behind, lock }]
-- raw      the member at each place
-- result   {} or { skip } for each of the first places

--#use sidekiq/lib/writable
--#use sidekiq/lib/unique-locks
--#use common/list

local key, isList = KEYS[1], args.order == 'list'
requireType(key, isList and 'list' or 'zset')

local function removeFromSet(member, place)
  if not isScored(key, member, place.score) then return 'changed' end
  call('ZREM', key, member)
end

local function removeFromList(member, place)
  -- Of identical copies, LREM takes the one nearest the end it starts from.
  local isNearBack = place.behind < math.min(place.ahead, NEAR)
  if args.action == 'remove' and isNearBack and call('LINDEX', key, place.behind) == member then
    return removeFound({ key = key, direction = 1, walked = place.behind }, member)
  end
  local found, cutShort = findInLists({ key }, member, args.action ~= 'remove' and place.ahead < NEAR)
  if not found then return cutShort and 'too-deep' or 'changed' end
  removeFound(found, member)
end

local index = 1
return cjson.encode(mapWithinBudget(args.places, 14, function(place)
  index = index + 1
  spendOnBytes(2 * #ARGV[index])
  local skip = (isList and removeFromList or removeFromSet)(ARGV[index], place)
  if place.lock and not skip then releaseHold(place.lock) end
  return { skip = skip }
end))
