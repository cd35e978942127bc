-- The jobs that a script is to look at: `args.ids`, and in `args.versions` each one's version, or false for whichever
-- occurrence there is.

--#use common/script

local APPLIED = {}

local function mapTargets(microsEach, step)
  local versions = args.versions
  return mapWithinBudget(args.ids, microsEach, function(id, index) return step(id, versions[index], index) end)
end
