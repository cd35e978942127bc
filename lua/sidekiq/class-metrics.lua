-- Reads the totals by job class that Sidekiq 7 and later keep for each minute.
--
-- KEYS     the minutes' hashes
-- result   [{ fields, values }], without a minute that is too large to read at once

--#use common/script

local MOST_FIELDS = 1500

local minutes = {}
for _, key in ipairs(KEYS) do
  local size = tryCall('HLEN', key) or 0
  if size > 0 and size <= MOST_FIELDS then
    minutes[#minutes + 1] = { fields = call('HKEYS', key), values = call('HVALS', key) }
  end
end
return cjson.encode(minutes)
