-- Puts a task at the back of `pending`.

--#use asynq/lib/queue

local clock = call('TIME')
local nowInNanoseconds = string.format('%s%06d000', clock[1], clock[2])

-- Any further arguments are fields to set in its hash.
local function enqueue(id, ...)
  call('HSET', base .. 't:' .. id, 'state', 'pending', 'pending_since', nowInNanoseconds, ...)
  call('LPUSH', KEYS[1], id)
end
