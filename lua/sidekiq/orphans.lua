-- Counts the jobs that Sidekiq Pro's super_fetch has left in the private lists of dead processes.
--
-- KEYS[1]  `super_processes`
-- args     base (what precedes every key), identities
-- result   for each of the first identities, [{ queue, count }]

--#use common/script

return cjson.encode(mapWithinBudget(args.identities, 10, function(identity)
  local orphans, start = {}, 'queue:sq|' .. identity .. '|'
  for _, list in ipairs(tryCall('SMEMBERS', args.base .. identity .. ':super_queues') or {}) do
    local count = list:sub(1, #start) == start and tryCall('LLEN', args.base .. list) or 0
    if count > 0 then orphans[#orphans + 1] = { queue = list:sub(#start + 1), count = count } end
    spend(5)
  end
  return orphans
end))
