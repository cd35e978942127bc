-- Measures a queue's list.
--
-- KEYS[1]  the list
-- result   { size, oldestAt }; `size` is absent where the key is of another type

--#use sidekiq/lib/job

-- A fresh job ends with this field, which spares decoding megabytes in every sample.
local function enqueuedAt(text)
  local last = text:sub(-64):match(',"enqueued_at":([%d.]+)}$')
  return toMillis(last and tonumber(last) or (decode(text) or {}).enqueued_at)
end

local size = tryCall('LLEN', KEYS[1])
local oldestAt = size and size > 0 and enqueuedAt(call('LINDEX', KEYS[1], -1)) or nil
return cjson.encode({ size = size, oldestAt = oldestAt })
