-- Says what a restore would make of copies, and changes nothing.
--
-- KEYS[1]  the queue's `pending` key
-- raw      the copies
-- result   { skip } or {} for each of the first copies

--#use asynq/lib/restoring

return cjson.encode(mapCopies(10, function(copy) return { skip = whyNotRestorable(copy) } end))
