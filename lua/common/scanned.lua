-- The limits of a scan's slice. `args.isQuiet` says that Redis has hardly anybody else to serve.

--#use common/cells

-- A scan goes on for long, so the application waits behind its slices more often than behind any others.
if not args.isQuiet then budget = math.min(budget, 1000) end

-- Lua copies a string several times over, so a larger field is left for the caller to read directly.
local ATTACHED_BYTES = 256 * 1024
