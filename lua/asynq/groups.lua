-- Sizes up groups: those named, or else one slice of those that the queue lists.
--
-- KEYS[1]  the queue's `pending` key
-- args     names, or cursor
-- result   { groups: [{ name, size, listed, batch }], cursor }

--#use asynq/lib/queue

local scan = args.names and { '0', args.names } or tryCall('SSCAN', base .. 'groups', args.cursor, 'COUNT', 200)
local groups = {}
for index, name in ipairs(scan and scan[2] or {}) do
  local place = toPlace('aggregating', name)
  groups[index] = {
    name = name,
    size = readSize(place) or 0,
    listed = not args.names or tryCall('SISMEMBER', base .. 'groups', name) == 1,
    batch = args.names and isBatch(place) and true,
  }
end
return cjson.encode({ groups = groups, cursor = scan and scan[1] or '0' })
