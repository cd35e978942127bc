-- Returns many jobs as the cells of one flat list, since a table for each job would cost Redis more than
-- reading it does.

--#use common/bytes

local cells, filled = {}, 0

-- The cells are the last attachment, so that the caller can ask for the next slice before it decodes them.
local function withCells(answer)
  attach(filled > 0 and cjson.encode(cells) or '[]')
  return withAttachments(answer)
end
