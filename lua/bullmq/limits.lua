-- Reads what holds a queue's workers back.
--
-- KEYS[1]  the queue's `meta` key
-- result   { cap, active, max, durationMs, starts, windowLeftMs }; the last two are of the limiter's current window

--#use bullmq/lib/queue

local meta = tryCall('HMGET', KEYS[1], 'concurrency', 'max', 'duration') or {}
return cjson.encode({
  cap = tonumber(meta[1]),
  active = tryCall('LLEN', base .. 'active') or 0,
  max = tonumber(meta[2]),
  durationMs = tonumber(meta[3]),
  starts = tonumber(tryCall('GET', base .. 'limiter') or '') or 0,
  windowLeftMs = call('PTTL', base .. 'limiter'),
})
