-- Describes job schedulers and repeatables.
--
-- KEYS[1]  the queue's `meta` key
-- args     series: [{ id, stems }]
-- result   { id, name, data, pattern, every, zone, pendingId, nextAt, lastAt } for each of the first series,
--          or false for one that is gone

--#use bullmq/lib/row
--#use bullmq/lib/series

local function asText(value)
  return (type(value) == 'string' or type(value) == 'number') and cut(tostring(value)) or nil
end

-- A series that has reached its limit or its end stays listed, with no job left to run.
local function readNextRun(series)
  local job = series.pending
  if not job or job.processedOn then return nil end
  local score = tryCall('ZSCORE', base .. 'delayed', job.id)
  return score and math.floor(score / 4096) or series.due
end

return cjson.encode(mapWithinBudget(args.series, 50, function(wanted)
  local series = readSeries(wanted.id, wanted.stems)
  if not series then return false end
  local pending, template = series.pending, series.template
  local stored = tryCall('HMGET', series.key, 'pattern', 'every', 'tz') or {}
  local rule = pending and readOptions(pending)['repeat']
  if type(rule) ~= 'table' then rule = {} end
  -- A worker adds the next job as it starts the one before.
  local hasForerunner = (tonumber(rule.count) or 1) > 1

  return {
    id = wanted.id,
    name = template and cut(readField(template, 'name')),
    data = template and (cut(readField(template, 'data')) or '{}'),
    pattern = asText(stored[1] or rule.pattern),
    every = tonumber(stored[2] or rule.every),
    zone = asText(stored[3] or rule.tz),
    pendingId = pending and pending.id,
    nextAt = readNextRun(series),
    lastAt = pending and (pending.processedOn or (hasForerunner and pending.timestamp)) or nil,
  }
end))
