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
