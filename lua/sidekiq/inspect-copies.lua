-- Says what a restore would make of copies, and changes nothing.
--
-- KEYS[1]  a queue's list, or a shared set
-- args     scores ('' in a list)
-- raw      each member, its anchor and its hold on a lock
-- result   { skip } or {} for each of the first copies

--#use sidekiq/lib/restoring

return cjson.encode(mapMemberCopies(6, function() return {} end))
