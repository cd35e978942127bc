-- Jobs as BullMQ 6 stores them.
local function save(queue, job, ...)
  redis.call('HSET', 'bull:' .. queue .. ':' .. job.id, 'name', 'job', 'data', job.payload,
    'opts', '{"attempts":0}', 'timestamp', job.at, 'delay', 0, 'priority', 0, ...)
end

local store = {}

function store.waiting(queue, job)
  save(queue, job)
  redis.call('LPUSH', 'bull:' .. queue .. ':wait', job.id)
end

function store.delayed(queue, job)
  save(queue, job)
  redis.call('ZADD', 'bull:' .. queue .. ':delayed', job.at * 4096, job.id)
end

function store.failed(queue, job)
  save(queue, job, 'processedOn', job.at, 'finishedOn', job.at, 'ats', 1, 'atm', 1, 'failedReason', job.error,
    'stacktrace', '["Error: ' .. job.error .. '\\n    at handle (/app/worker.js:7:11)"]')
  redis.call('ZADD', 'bull:' .. queue .. ':failed', job.at, job.id)
end

local function announce(queue, role, lastId)
  local base = 'bull:' .. queue .. ':'
  redis.call('HSET', base .. 'meta', 'opts.maxLenEvents', 10000, 'version', 'bullmq:6.9.0')
  redis.call('SET', base .. 'id', lastId)
  -- A `failed` or `delayed` event would tell of a run that has just ended, and these jobs are old.
  redis.call('XADD', base .. 'events', '*', 'event', role == 'waiting' and role or 'added', 'jobId', lastId)
  if role == 'waiting' then redis.call('ZADD', base .. 'marker', 0, '0') end
end
