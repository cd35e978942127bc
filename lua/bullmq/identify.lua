-- Tells whether a key that looks like a queue's is one.
--
-- KEYS[1]  the would-be queue's `meta` key
-- result   { isQueue, version }

--#use bullmq/lib/queue

local isQueue = kindOf(base) ~= nil
return cjson.encode({ isQueue = isQueue, version = isQueue and tryCall('HGET', KEYS[1], 'version') or nil })
