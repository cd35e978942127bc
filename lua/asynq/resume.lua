-- Lets servers take tasks again.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline
-- result   whether it was paused

--#use asynq/lib/writable

return cjson.encode(call('DEL', base .. 'paused') == 1)
