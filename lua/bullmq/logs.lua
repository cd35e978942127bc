-- Reads a page of a job's log, fewer lines where they are long.
--
-- KEYS[1]  the queue's `meta` key
-- args     id, from (an index)
-- result   { lines, total }

--#use bullmq/lib/queue

local PAGE_LINES, PAGE_BYTES, LINE_BYTES = 200, 256 * 1024, 16 * 1024
-- A line's length is not known until it is read.
local LINES_AT_ONCE = 10

local key = base .. args.id .. ':logs'
local total = tryCall('LLEN', key) or 0
local lines, bytes = {}, 0

while args.from + #lines < total and #lines < PAGE_LINES and bytes < PAGE_BYTES do
  local first = args.from + #lines
  for _, line in ipairs(call('LRANGE', key, first, first + LINES_AT_ONCE - 1)) do
    bytes = bytes + #line
    lines[#lines + 1] = #line <= LINE_BYTES and line or line:sub(1, LINE_BYTES) .. '… (' .. #line .. ' bytes in all)'
  end
end
return cjson.encode({ lines = lines, total = total })
