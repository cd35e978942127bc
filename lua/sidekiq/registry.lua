-- Reads what a namespace knows without opening a job. A key of another type holds nothing of Sidekiq's.
--
-- KEYS     `queues`, `processes`, `paused`, `super_processes`, `schedule`, `retry`, `dead`
-- result   { queues, processes, paused, superProcesses, sizes: { scheduled, retry, dead } }

--#use common/script

local function namesIn(key)
  return tryCall('SMEMBERS', key) or {}
end

local function readSize(key)
  return tryCall('ZCARD', key) or 0
end

return cjson.encode({
  queues = namesIn(KEYS[1]),
  processes = namesIn(KEYS[2]),
  paused = namesIn(KEYS[3]),
  superProcesses = namesIn(KEYS[4]),
  sizes = { scheduled = readSize(KEYS[5]), retry = readSize(KEYS[6]), dead = readSize(KEYS[7]) },
})
