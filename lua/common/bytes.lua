-- Sends bytes beside a JSON answer, which could not hold them. The JSON names each by its number.

--#use common/script

local attachments = {}

local function attach(bytes)
  attachments[#attachments + 1] = bytes
  return #attachments - 1
end

local function withAttachments(answer)
  return { cjson.encode(answer), attachments }
end

-- Lua copies a string several times over, so a larger field is left for the caller to read directly.
local ATTACHED_BYTES = 256 * 1024

-- A hash field as { bytes, attachment }.
local function wholeField(key, field, knownBytes)
  local bytes = knownBytes or tryCall('HSTRLEN', key, field) or 0
  spendOnBytes(bytes)
  return { bytes = bytes, attachment = bytes > 0 and bytes <= ATTACHED_BYTES and attach(call('HGET', key, field)) or nil }
end
