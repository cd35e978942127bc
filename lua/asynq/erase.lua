-- Deletes leftovers of an emptied queue. While no state lists a task, none of these keys can be in use.
--
-- KEYS[1]  the queue's `pending` key
-- args     deadline, names (of keys, without the base)
-- result   false where tasks have arrived since the queue was emptied

--#use asynq/lib/writable

-- A group's name can outlive its tasks.
for _, group in ipairs(call('SRANDMEMBER', base .. 'groups', 200)) do
  if call('EXISTS', toPlace('aggregating', group).key) == 0 then call('SREM', base .. 'groups', group) end
end
if hasTasks() then return 'false' end

for _, name in ipairs(args.names) do call('UNLINK', base .. name) end
return 'true'
