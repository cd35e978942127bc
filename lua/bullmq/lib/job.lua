-- The small fields of a job's hash.

--#use bullmq/lib/queue

local QUEUE_KEYS = {}
for name in pairs(KEY_TYPES) do QUEUE_KEYS[name] = true end
for _, name in ipairs(BOOKKEEPING) do QUEUE_KEYS[name] = true end

-- An id can spell a key that is no job's: `meta`, another queue's `x:meta`, a scheduler's `repeat:x`.
local function spellsOtherKey(id)
  return id:sub(-5) == ':meta' or (id:sub(1, 7) == 'repeat:' and call('ZSCORE', base .. 'repeat', id:sub(8)))
end

-- `key` is absent where the id's key is not the job's to touch, and `timestamp` where its data is gone.
local function readJob(id)
  local key = base .. id
  local fields = not QUEUE_KEYS[id] and unlessWrongType(
    redis.pcall('HMGET', key, 'timestamp', 'processedOn', 'ats', 'atm', 'attemptsMade', 'rjk', 'parentKey', 'deid')
  )
  if not fields or (not fields[1] and spellsOtherKey(id)) then return { id = id } end
  return {
    id = id,
    key = key,
    timestamp = tonumber(fields[1]),
    processedOn = tonumber(fields[2]),
    started = tonumber(fields[3]),
    ended = tonumber(fields[4]),
    startedUnderV4 = tonumber(fields[5]),
    scheduler = fields[6],
    parentKey = fields[7],
    dedupId = fields[8],
  }
end

-- After an upgrade a job has both counters, and either may be the stale one.
local function attemptsOf(job)
  return math.max(job.ended or 0, job.startedUnderV4 or 0)
end

-- Given the one option that is `wanted`, it decodes only options that name it.
local function optionsOf(job, wanted)
  local text = call('HGET', job.key, 'opts') or ''
  spendOnBytes(#text)
  if wanted and not text:find(wanted, 1, true) then return {} end
  local readable, options = pcall(cjson.decode, text)
  return readable and type(options) == 'table' and options or {}
end

-- Tells this stay in a state from a later one: the score in a sorted set, the runs so far in a list.
local function pinOf(job, score)
  if score then return score end
  if not job.timestamp then return '' end
  return job.timestamp .. ':' .. ((job.started or 0) + (job.startedUnderV4 or 0))
end

local function holdsDedupKey(job)
  return job.dedupId and tryCall('GET', base .. 'de:' .. job.dedupId) == job.id
end

-- Lua would copy its data several times over, at about 2 ms a megabyte.
local function isTooLargeToDuplicate(job)
  return call('HSTRLEN', job.key, 'data') > 1024 * 1024
end

local function deleteKeys(jobs)
  local keys, failures = {}, {}
  for _, job in ipairs(jobs) do
    local key, count = job.key, #keys
    if holdsDedupKey(job) then call('UNLINK', base .. 'de:' .. job.dedupId, base .. 'dn:' .. job.dedupId) end
    if key then
      keys[count + 1], keys[count + 2], keys[count + 3] = key, key .. ':logs', key .. ':dependencies'
      keys[count + 4], keys[count + 5] = key .. ':processed', key .. ':unsuccessful'
      failures[#failures + 1] = key .. ':failed'
    end
  end
  if #keys == 0 then return end
  call('UNLINK', unpack(keys))
  for _, key in ipairs(call('EXISTS', unpack(failures)) > 0 and failures or {}) do
    -- As a sorted set, this key holds the failed jobs of a queue called `<name>:<id>`.
    if typeOf(key) == 'hash' then call('UNLINK', key) end
  end
end
