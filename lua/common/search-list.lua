-- Looks for a member in one slice of a list. Slices go from left to right, so that producers can
-- cause a repeat but never a miss.
--
-- KEYS[1]  the list
-- args     member, from (an index)
-- result   { found, next }; `next` is absent at the end

--#use common/script

local SLICE = 10000

local members = call('LRANGE', KEYS[1], args.from, args.from + SLICE - 1)
for _, member in ipairs(members) do
  if member == args.member then return cjson.encode({ found = true }) end
end
return cjson.encode({ found = false, next = #members == SLICE and args.from + SLICE or nil })
