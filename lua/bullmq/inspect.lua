-- Says what an action would make of chosen jobs, and changes nothing.
--
-- KEYS[1]  the queue's `meta` key
-- args     action, state, resetAttempts, targets: [{ id, pin }]
-- result   a candidate { id, pin, obstacle, caution, example } for each of the first targets

--#use bullmq/lib/guards

return cjson.encode(mapWithinBudget(args.targets, 12, function(target)
  local job, found, reason = findTarget(args.state, target)
  if not found then return { id = job.id, pin = '', obstacle = reason } end
  return candidateOf(args.action, args.state, job, pinOf(job, found.score))
end))
