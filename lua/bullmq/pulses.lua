-- Reads a few figures of many queues, of which one changes with nearly anything that happens to a queue: the
-- library writes an event for all but a drain or an obliterate. It reaches across slots, so it is not for a cluster.
--
-- KEYS     each queue's `meta` key
-- result   three numbers for each queue; -1 where a key is of another type

local pcallRedis, pulses = redis.pcall, {}

local function note(reply)
  pulses[#pulses + 1] = type(reply) == 'number' and reply or -1
end

for _, meta in ipairs(KEYS) do
  local base = meta:sub(1, -#'meta' - 1)
  note(pcallRedis('XLEN', base .. 'events'))
  note(pcallRedis('LLEN', base .. 'wait'))
  note(pcallRedis('EXISTS', meta, base .. 'paused', base .. 'prioritized', base .. 'delayed'))
end
return pulses
