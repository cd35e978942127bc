-- Jobs as Sidekiq 8 stores them.
local function member(queue, job, rest)
  return '{"retry":true,"queue":"' .. queue .. '","class":"Job","args":[' .. job.payload
    .. string.format('],"jid":"%s","created_at":%d%s}', redis.sha1hex(job.id):sub(1, 24), job.at, rest)
end

local store = {}

function store.waiting(queue, job)
  redis.call('LPUSH', 'queue:' .. queue, member(queue, job, string.format(',"enqueued_at":%d', job.at)))
end

function store.delayed(queue, job)
  redis.call('ZADD', 'schedule', job.at / 1000, member(queue, job, ''))
end

function store.failed(queue, job)
  local failure = string.format(
    ',"enqueued_at":%d,"error_message":"%s","error_class":"RuntimeError","failed_at":%d,"retry_count":0',
    job.at, job.error, job.at)
  redis.call('ZADD', 'dead', job.at / 1000, member(queue, job, failure))
end

local function announce(queue) redis.call('SADD', 'queues', queue) end
