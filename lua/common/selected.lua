-- A sweep's candidates, as six cells each.

--#use common/cells

local function noteCandidate(id, pin, bytes, obstacle, caution, example)
  local at = filled
  cells[at + 1] = id
  cells[at + 2] = pin
  cells[at + 3] = obstacle or false
  cells[at + 4] = caution or false
  cells[at + 5] = example or false
  cells[at + 6] = bytes or false
  filled = at + 6
end
