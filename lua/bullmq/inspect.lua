-- Says what an action would make of chosen jobs, and changes nothing.
--
-- KEYS[1]  the queue's `meta` key
-- args     action, state, resetAttempts, withSizes, olderThan (a time), ids, versions
-- result   a candidate { id, version, skipReason, caution, example, bytes } for each of the first targets

--#use bullmq/lib/targets
--#use bullmq/lib/age
--#use bullmq/lib/copy-size
--#use bullmq/lib/guards

return cjson.encode(mapJobs(11, function(job, found, reason)
  if not found then return { id = job.id, version = '', skipReason = reason } end
  local version = toVersion(job, found.score)
  if isNewer(job, found.score) then return { id = job.id, version = version, skipReason = 'newer' } end
  local skipReason, caution, example = judge(args.action, args.state, job)
  return { id = job.id, version = version, skipReason = skipReason, caution = caution, example = example, bytes = readCopySize(job) }
end))
