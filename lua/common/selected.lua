-- A sweep's candidates, as six cells each.

--#use common/cells

local function noteCandidate(id, version, bytes, skipReason, caution, example)
  local at = filled
  cells[at + 1] = id
  cells[at + 2] = version
  cells[at + 3] = skipReason or false
  cells[at + 4] = caution or false
  cells[at + 5] = example or false
  cells[at + 6] = bytes or false
  filled = at + 6
end
