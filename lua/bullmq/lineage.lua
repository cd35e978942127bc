-- Reads a job and its ancestors.
--
-- KEYS[1]  the queue's `meta` key
-- args     id
-- result   nodes, the root first and the job last; none where there is no such job

--#use bullmq/lib/flow-node

local GENERATIONS = 40

local job = readJob(args.id)
if not job.timestamp then return '[]' end
job.base = base

local nodes = {}
while job and #nodes < GENERATIONS do
  table.insert(nodes, 1, readNode(job))
  job = readParent(job)
  if job then job.parentKey = tryCall('HGET', job.key, 'parentKey') end
end
return cjson.encode(nodes)
