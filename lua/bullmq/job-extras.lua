-- Measures what a job has besides its payload.
--
-- KEYS[1]  the queue's `meta` key
-- args     id, fields
-- result   { logLines, inFlow, sizes (of the fields, in bytes) }

--#use bullmq/lib/flow

local job = readJob(args.id)
if not job.key then return cjson.encode({ logLines = 0, inFlow = false, sizes = {} }) end

local sizes = {}
for index, field in ipairs(args.fields) do sizes[index] = call('HSTRLEN', job.key, field) end
return cjson.encode({ logLines = tryCall('LLEN', job.key .. ':logs') or 0, inFlow = isInFlow(job), sizes = sizes })
