-- The jobs that a script is to look at: `args.ids`, and in `args.pins` each one's pin, or false for whichever
-- occurrence there is.

--#use common/script

local APPLIED = {}

local function mapTargets(microsEach, step)
  local pins = args.pins
  return mapWithinBudget(args.ids, microsEach, function(id, index) return step(id, pins[index], index) end)
end
