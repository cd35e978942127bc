-- Reads processes and their running jobs. One without `info` has crashed.
--
-- KEYS[1]  `processes`
-- args     base (what precedes every key), identities, withJobs
-- result   { info, quiet, stopping, concurrency, beat, work: [{ queue, class, startedAt, entry }] } for each of
--          the first identities

--#use sidekiq/lib/job
--#use sidekiq/lib/signals

-- The job is text within the entry's JSON, or an object in older versions. Neither is worth decoding for this.
local function textField(entry, name)
  local _, stop = entry:find('"' .. name, 1, true)
  return stop and entry:match('^\\?":\\?"([^"\\]+)', stop + 1)
end

local function toWork(entry)
  return {
    queue = parseQueueName(entry),
    class = textField(entry, 'wrapped') or textField(entry, 'class'),
    startedAt = tonumber(entry:sub(-40):match('"run_at":([%d.]+)}$') or ''),
    entry = args.withJobs and entry or nil,
  }
end

return cjson.encode(mapWithinBudget(args.identities, 20, function(identity)
  local key = args.base .. identity
  local fields = tryCall('HMGET', key, 'info', 'quiet', 'concurrency', 'beat')
  if not fields or not fields[1] then return { work = {} } end

  local work = {}
  -- The hash was renamed in 6.4.2.
  for _, suffix in ipairs({ ':work', ':workers' }) do
    for _, entry in ipairs(tryCall('HVALS', key .. suffix) or {}) do
      work[#work + 1] = toWork(entry)
      spend(5 + #entry / (args.withJobs and 100 or 500))
    end
  end
  return {
    info = fields[1],
    quiet = fields[2] == 'true',
    stopping = isPending(key .. '-signals', 'TERM'),
    concurrency = tonumber(fields[3] or ''),
    beat = tonumber(fields[4] or ''),
    work = work,
  }
end))
