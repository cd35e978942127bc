-- A step of obliterate: deletes those of some keys that are detached jobs of this queue.
--
-- KEYS[1]  the queue's `meta` key
-- args     deadline, libraryMajor, action, ids (the keys, without the queue's base)
-- result   how many of the first ids it looked at

--#use bullmq/lib/writable
--#use bullmq/lib/detached
--#use bullmq/lib/guards
--#use bullmq/lib/unlinking

local jobs = {}

local looked = mapWithinBudget(args.ids, 5, function(id)
  local job = readJob(id)
  local last = findLastPlace(job)
  if last and isDetached(job) and not findSkipReason(args.action, last.state, job) then
    spend(job.parentKey and 35 or 15)
    jobs[#jobs + 1] = job
  end
  return true
end)

-- Deleting first lets the rest through on a full Redis.
if #jobs > 0 then call('UNLINK', jobs[1].key .. ':logs') end
for _, job in ipairs(jobs) do unlinkFromParent(job) end
deleteKeys(jobs)
return cjson.encode(#looked)
