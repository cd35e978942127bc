-- Reads processes and their running jobs. One without `info` has crashed.
--
-- KEYS[1]  `processes`
-- args     base (what precedes every key), identities, withJobs
-- result   { info, quiet, stopping, concurrency, work: [{ queue, entry }] } for each of the first identities

--#use sidekiq/lib/job
--#use sidekiq/lib/signals

return cjson.encode(mapWithinBudget(args.identities, 20, function(identity)
  local key = args.base .. identity
  local fields = tryCall('HMGET', key, 'info', 'quiet', 'concurrency')
  if not fields or not fields[1] then return { work = {} } end

  local work = {}
  -- The hash was renamed in 6.4.2.
  for _, suffix in ipairs({ ':work', ':workers' }) do
    for _, entry in ipairs(tryCall('HVALS', key .. suffix) or {}) do
      work[#work + 1] = { queue = queueOf(entry), entry = args.withJobs and entry or nil }
      spend(3 + #entry / (args.withJobs and 100 or 500))
    end
  end
  return {
    info = fields[1],
    quiet = fields[2] == 'true',
    stopping = isPending(key .. '-signals', 'TERM'),
    concurrency = tonumber(fields[3] or ''),
    work = work,
  }
end))
