-- Just enough protobuf to read a field of a task's message and to leave a large payload behind.

local FIELD = {
  type = 1, payload = 2, id = 3, retry = 5, retried = 6, error = 7,
  deadline = 9, uniqueKey = 10, lastFailedAt = 11, completedAt = 13, group = 14, headers = 15,
}

-- Only headers repeat, and they come last.
local MOST_FIELDS = 100

-- Enough for 500 characters of any script.
local TEXT_BYTES = 2004

-- The largest message that is read for a detail, or rewritten.
local QUICK_BYTES = 1024 * 1024

local VARINT, DELIMITED = 0, 2
local FIXED_WIDTHS = { [1] = 8, [5] = 4 }

local byteAt = string.byte

local function readVarint(bytes, at)
  local first = byteAt(bytes, at)
  if first and first < 128 then return first, at + 1 end
  local value, scale = 0, 1
  for index = at, math.min(at + 9, #bytes) do
    local byte = byteAt(bytes, index)
    if byte < 128 then return value + byte * scale, index + 1 end
    value, scale = value + (byte - 128) * scale, scale * 128
  end
end

-- Calls `visit(number, value, start, from, to)` for each field, which spans `start` to `to`. The content of
-- a delimited one begins at `from`. Returns whether the bytes were a message.
local function eachField(bytes, visit)
  local start = 1
  for _ = 1, MOST_FIELDS do
    if start > #bytes then break end
    local tag, from = readVarint(bytes, start)
    if not tag or tag < 8 then return false end
    local wire, value, following = tag % 8, nil, nil
    if wire == VARINT then
      value, following = readVarint(bytes, from)
    elseif wire == DELIMITED then
      value, from = readVarint(bytes, from)
      following = value and from + value
    elseif FIXED_WIDTHS[wire] then
      following = from + FIXED_WIDTHS[wire]
    end
    if not following or following > #bytes + 1 then return false end
    visit((tag - wire) / 8, value, start, wire == DELIMITED and from, following - 1)
    start = following
  end
  return true
end

-- { bytes, values, starts }, where the value of a delimited field is its length. Nil unless it is a task.
local function parseMessage(bytes)
  local values, starts = {}, {}
  local whole = eachField(bytes, function(number, value, _, from) values[number], starts[number] = value, from end)
  return whole and starts[FIELD.id] and { bytes = bytes, values = values, starts = starts } or nil
end

local function numberIn(message, name)
  return message.values[FIELD[name]] or 0
end

local function textIn(message, name)
  local from = message.starts[FIELD[name]]
  return from and message.bytes:sub(from, from + numberIn(message, name) - 1)
end

-- Any of Asynq's messages with no field longer than `most` bytes, which must take two bytes as a varint.
local function abridge(bytes, most)
  if #bytes <= most then return bytes end
  local parts = {}
  eachField(bytes, function(number, length, start, from, to)
    if not from or length <= most then
      parts[#parts + 1] = bytes:sub(start, to)
    elseif number < FIELD.headers then
      -- A decoder refuses a string that ends in the middle of a character.
      local kept = most - 3 + #bytes:sub(from + most - 3, from + most - 1):match('^[\128-\191]*')
      local head = string.char(number * 8 + DELIMITED, 128 + kept % 128, math.floor(kept / 128))
      parts[#parts + 1] = head .. bytes:sub(from, from + kept - 1)
    end
  end)
  return table.concat(parts)
end
