-- Whether a copy can be put back. The preview and the write ask the same question.

--#use common/list-order

local key = KEYS[1]

-- A jid is no key, so nothing can be overwritten. The one danger is to put back a member that is still there.
local function isPresent(copy)
  if copy.score then return tryCall('ZSCORE', key, copy.member) end
  if copy.anchor then return findInLists({ key }, copy.member) end
  -- It was at the front, among no more members than one write takes.
  spendOnEntries(200)
  return tryCall('LPOS', key, copy.member, 'RANK', -1, 'MAXLEN', 200)
end

-- Maps each { score, member, anchor }. The raw arguments hold a member and an anchor for each of `args.scores`.
local function mapCopies(microsEach, step)
  local index = 0
  return mapWithinBudget(args.scores, microsEach, function(score)
    index = index + 2
    local member, anchor = ARGV[index], ARGV[index + 1]
    spendOnBytes(2 * (#member + #anchor))
    local copy = { score = score ~= '' and score, member = member, anchor = anchor ~= '' and anchor }
    return isPresent(copy) and { skip = 'id-taken' } or step(copy)
  end)
end
