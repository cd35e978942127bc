-- Puts a queue's name on the list of queues. On a cluster that list is in another slot than the queue.
--
-- KEYS[1]  the set of queue names
-- args     deadline, name
-- result   whether it was missing

--#use common/deadline

return cjson.encode(call('SADD', KEYS[1], args.name) == 1)
