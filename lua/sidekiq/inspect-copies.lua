-- Says what a restore would make of copies, and changes nothing.
--
-- KEYS[1]  a queue's list, or a shared set
-- args     scores ('' in a list)
-- raw      each member and its anchor
-- result   { skip } or {} for each of the first copies

--#use sidekiq/lib/restoring

return cjson.encode(mapCopies(6, function() return {} end))
