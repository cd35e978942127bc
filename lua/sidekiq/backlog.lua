-- Measures a queue's list.
--
-- KEYS[1]  the list
-- result   { size, oldestAt }; `size` is absent where the key is of another type

--#use sidekiq/lib/job

local size = tryCall('LLEN', KEYS[1])
local oldest = size and size > 0 and decode(call('LINDEX', KEYS[1], -1))
return cjson.encode({ size = size, oldestAt = oldest and millisOf(oldest.enqueued_at) or nil })
