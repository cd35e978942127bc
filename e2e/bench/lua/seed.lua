-- Adds `count` jobs in one role to each of `queues`, with ids from `firstId`.
-- It follows a backend's file, which defines `store` and `announce`.
local request = cjson.decode(ARGV[1])
local notes = string.rep('n', request.noteBytes)
local errors = {
  'connect ECONNREFUSED 10.0.0.%d:5432',
  'HTTP 429 from the carrier for order %d',
  'Timed out after %d ms',
  'Invoice %d was not found',
}

-- A word of its own for each number, which no rule can tell from an error's wording.
local function nameOf(number)
  return 'z' .. tostring(number * 7919 % 10000019):gsub('%d', function(digit) return string.char(113 + digit) end)
end

local wordings = {
  usual = function(id) return string.format(errors[id % #errors + 1], id % 250) end,
  names = function(id) return 'https://social.example.com/users/' .. nameOf(id) .. '/inbox returned code 502' end,
  unrelated = function(id) return nameOf(id) .. ' ' .. nameOf(id + 1) .. ' ' .. nameOf(id + 2) .. ' ' .. nameOf(id + 3) end,
}

local id = request.firstId
for _, queue in ipairs(request.queues) do
  for _ = 1, request.count do
    store[request.role](queue, {
      id = id,
      at = request.at + id * request.stepMs,
      payload = string.format('{"order":%d,"customer":"customer-%04d","notes":"', id, id % 1000) .. notes .. '"}',
      error = wordings[request.errors or 'usual'](id),
    })
    id = id + 1
  end
  announce(queue, request.role, id - 1)
end
