-- Collects members for a reply of [ JSON, bytes… ], whose JSON lists their `places`.

--#use sidekiq/lib/job
--#use sidekiq/lib/store

local places, reply = {}, { '' }

local function collect(entry)
  local place = readPlace(entry)
  place.queue = args.queue or parseQueueName(entry.member)
  places[#places + 1] = place
  reply[#reply + 1] = entry.member
  spend(6)
  spendOnBytes(#entry.member)
end

-- A list holds one queue's jobs, whatever they say of themselves.
local function isOfQueue(entry)
  return isList or not args.queue or parseQueueName(entry.member) == args.queue
end

local function replyWith(result)
  result.places = places
  reply[1] = cjson.encode(result)
  return reply
end
