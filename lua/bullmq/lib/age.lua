-- Holds a job against `args.olderThan`.

--#use bullmq/lib/queue

-- A finished job's score is when it finished. Any other job is as old as its last run, or else its adding.
local function isNewer(job, score)
  if not args.olderThan then return false end
  local since = FINISHED[args.state] and tonumber(score) or job.processedOn or job.timestamp or 0
  return since > args.olderThan
end
