-- Lists a queue's schedules, and the jobs of any schedule among those that finished last.
--
-- KEYS[1]  the queue's `meta` key
-- args     count
-- result   { ids (soonest first), total, runs: [{ id, at }] }

--#use bullmq/lib/queue

local RECENT_JOBS = 500

local total = tryCall('ZCARD', base .. 'repeat') or 0
if total == 0 then return cjson.encode({ ids = {}, total = 0, runs = {} }) end

local runs = {}
for state in pairs(FINISHED) do
  local flat = tryCall('ZREVRANGE', base .. state, 0, RECENT_JOBS - 1, 'WITHSCORES') or {}
  for index = 1, #flat, 2 do
    if flat[index]:sub(1, 7) == 'repeat:' then runs[#runs + 1] = { id = flat[index], at = tonumber(flat[index + 1]) } end
  end
end
return cjson.encode({ ids = call('ZRANGE', base .. 'repeat', 0, args.count - 1), total = total, runs = runs })
