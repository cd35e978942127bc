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

local id = request.firstId
for _, queue in ipairs(request.queues) do
  for _ = 1, request.count do
    store[request.role](queue, {
      id = id,
      at = request.at + id * request.stepMs,
      payload = string.format('{"order":%d,"customer":"customer-%04d","notes":"', id, id % 1000) .. notes .. '"}',
      error = string.format(errors[id % #errors + 1], id % 250),
    })
    id = id + 1
  end
  announce(queue, request.role, id - 1)
end
