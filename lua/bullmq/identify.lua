-- Tells whether a key that looks like a queue's is one.
--
-- KEYS[1]  the would-be queue's `meta` key
-- result   { isQueue, libraryVersion }

--#use bullmq/lib/queue

local isQueue = readKind(base) ~= nil
return cjson.encode({ isQueue = isQueue, libraryVersion = isQueue and tryCall('HGET', KEYS[1], 'version') or nil })
