-- Says what an action would make of chosen jobs, and changes nothing.
--
-- KEYS[1]  the queue's `meta` key
-- args     action, state, resetAttempts, withSizes, olderThan (a time), ids, pins
-- result   a candidate { id, pin, obstacle, caution, example, bytes } for each of the first targets

--#use bullmq/lib/targets
--#use bullmq/lib/age
--#use bullmq/lib/copy-size
--#use bullmq/lib/guards

return cjson.encode(mapJobs(11, function(job, found, reason)
  if not found then return { id = job.id, pin = '', obstacle = reason } end
  local pin = pinOf(job, found.score)
  if isNewer(job, found.score) then return { id = job.id, pin = pin, obstacle = 'newer' } end
  local obstacle, caution, example = judge(args.action, args.state, job)
  return { id = job.id, pin = pin, obstacle = obstacle, caution = caution, example = example, bytes = copySizeOf(job) }
end))
