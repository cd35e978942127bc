-- While a cluster moves a slot, its keys are on two nodes, and a script on either would see half a queue or
-- fail between two writes. Both nodes refuse a command on two keys that do not exist, so that tells.

--#use common/script

local function requireWholeSlot(base)
  local reply = redis.pcall('EXISTS', base .. '\0a', base .. '\0b')
  if type(reply) == 'table' then error(reply.err:find('cluster', 1, true) and 'MOVING<>' or reply.err, 0) end
end
