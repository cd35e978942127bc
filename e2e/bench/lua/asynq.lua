-- Tasks as Asynq stores them: a protobuf message in a hash.
local function varint(number)
  if number < 128 then return string.char(number) end
  return string.char(number % 128 + 128) .. varint(math.floor(number / 128))
end

local function textField(field, text) return varint(field * 8 + 2) .. varint(#text) .. text end
local function numberField(field, number) return varint(field * 8) .. varint(number) end
local function seconds(job) return math.floor(job.at / 1000) end

local function save(queue, job, state, moreMessage, ...)
  local base, id = 'asynq:{' .. queue .. '}:', redis.sha1hex(job.id):sub(1, 36)
  local message = textField(1, 'job') .. textField(2, job.payload) .. textField(3, id) .. textField(4, queue)
  redis.call('HSET', base .. 't:' .. id, 'msg', message .. moreMessage, 'state', state, ...)
  return base .. state, id
end

local store = {}

function store.waiting(queue, job)
  redis.call('LPUSH', save(queue, job, 'pending', '', 'pending_since', string.format('%d000000', job.at)))
end

function store.delayed(queue, job)
  local key, id = save(queue, job, 'scheduled', '')
  redis.call('ZADD', key, seconds(job), id)
end

function store.failed(queue, job)
  local key, id = save(queue, job, 'archived', textField(7, job.error) .. numberField(11, seconds(job)))
  redis.call('ZADD', key, seconds(job), id)
end

local function announce(queue) redis.call('SADD', 'asynq:queues', queue) end
