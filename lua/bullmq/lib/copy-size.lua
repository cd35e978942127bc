-- How large a job's copy would be, without reading its payload.

--#use common/copies
--#use bullmq/lib/queue

-- The fields that can be of any length.
local LONG_FIELDS = { 'opts', 'name', 'stacktrace', 'failedReason', 'progress' }
-- The names of the fields, the times and counters, and what frames the copy.
local FIXED_BYTES = 320
local BYTES_PER_ITEM = 5

-- Redis has no length for an entry, so side keys are read: this much, and the rest is taken to be alike.
local MEASURED_BYTES = 1024 * 1024
local PAGE = 50

-- Each returns a page of items, and where the next page begins.
local PAGE_READERS = {
  list = function(key, from)
    local items = call('LRANGE', key, from, from + PAGE - 1)
    return items, #items == PAGE and from + PAGE
  end,
  zset = function(key, from)
    local items = call('ZRANGE', key, from, from + PAGE - 1, 'WITHSCORES')
    return items, #items == 2 * PAGE and from + PAGE
  end,
  hash = function(key, from)
    local page = call('HSCAN', key, from, 'COUNT', PAGE)
    return page[2], page[1] ~= '0' and page[1]
  end,
  set = function(key, from)
    local page = call('SSCAN', key, from, 'COUNT', PAGE)
    return page[2], page[1] ~= '0' and page[1]
  end,
}
local ITEMS_PER_ENTRY = { list = 1, set = 1, zset = 2, hash = 2 }

-- Nil where it has too many entries to copy.
local function sideKeyBytes(key)
  local kind = readType(key)
  if not PAGE_READERS[kind] then return 0 end
  if hasTooManyToCopy(key, kind) then return nil end
  local bytes, read, from = 0, 0, 0
  while from and bytes < MEASURED_BYTES do
    local items
    items, from = PAGE_READERS[kind](key, from)
    for index = 1, #items do bytes = bytes + #items[index] + BYTES_PER_ITEM end
    read = read + #items
  end
  spend(5 + read / 3)
  spendOnBytes(bytes)
  if not from then return bytes end
  return math.ceil(bytes / read * call(COPYING[kind].size, key) * ITEMS_PER_ENTRY[kind])
end

-- Nil unless `args.withSizes` asks. A job that is too large to copy takes no room.
local function readCopySize(job)
  if not args.withSizes then return nil end
  -- A copy in a list also names its neighbour.
  local bytes, key = FIXED_BYTES + 2 * #job.id, job.key
  if not key then return bytes end

  spend(10)
  local payload = call('HSTRLEN', key, 'data') + call('HSTRLEN', key, 'returnvalue')
  if payload > COPIED_BYTES then return 0 end
  bytes = bytes + payload
  for index = 1, #LONG_FIELDS do bytes = bytes + call('HSTRLEN', key, LONG_FIELDS[index]) end
  if job.parentKey then bytes = bytes + 100 + 4 * #job.parentKey end
  if job.dedupId then bytes = bytes + 50 + #base + 2 * #job.dedupId end

  local sideKeys = { key .. ':logs', key .. ':dependencies', key .. ':processed', key .. ':unsuccessful', key .. ':failed' }
  if call('EXISTS', unpack(sideKeys)) == 0 then return bytes end
  for _, sideKey in ipairs(sideKeys) do
    local more = sideKeyBytes(sideKey)
    if not more then return 0 end
    bytes = bytes + (more > 0 and more + 40 or 0)
  end
  return bytes
end
