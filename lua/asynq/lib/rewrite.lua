-- Changes some fields of a message and keeps every other byte, so fields that we do not know survive.

--#use common/script
--#use asynq/lib/message

local function encodeVarint(value)
  if value < 128 then return string.char(value) end
  return string.char(128 + value % 128) .. encodeVarint(math.floor(value / 128))
end

-- Sets the delimited field `name`, where the library would write it, and leaves out the fields in `dropped`.
local function rewrite(message, name, content, dropped)
  local wanted = FIELD[name]
  local isCut = { [wanted] = true }
  for _, other in ipairs(dropped or {}) do isCut[FIELD[other]] = true end
  local field = content == '' and '' or encodeVarint(wanted * 8 + DELIMITED) .. encodeVarint(#content) .. content

  local parts, rest = {}, 1
  eachField(message.bytes, function(number, _, start, _, to)
    if field and number >= wanted then parts[#parts + 1], field = field, nil end
    if not isCut[number] then parts[#parts + 1] = message.bytes:sub(start, to) end
    rest = to + 1
  end)
  parts[#parts + 1] = field
  parts[#parts + 1] = message.bytes:sub(rest)
  spendOnBytes(2 * #message.bytes)
  return table.concat(parts)
end
