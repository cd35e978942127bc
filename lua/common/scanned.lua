-- Collects what a scan needs of its jobs as the cells of one flat list, since a table for each job would cost
-- Redis more than reading it does.

--#use common/bytes

-- A scan goes on for long, so the application waits behind its slices more often than behind any others.
budget = math.min(budget, 1000)

-- Lua copies a string several times over, so a larger field is left for the caller to read directly.
local ATTACHED_BYTES = 256 * 1024

local cells, filled = {}, 0

-- The cells are the last attachment, so that the caller can ask for the next slice before it decodes them.
local function withCells(answer)
  attach(filled > 0 and cjson.encode(cells) or '[]')
  return withAttachments(answer)
end
