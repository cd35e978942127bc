-- Takes a queue's name off the list of queues. On a cluster that list is in another slot than the queue.
--
-- KEYS[1]  the set of queue names
-- args     deadline, name
-- result   whether it was listed

--#use common/deadline

return cjson.encode(tryCall('SREM', KEYS[1], args.name) == 1)
