-- Whether a copy can be put back. The preview and the write ask the same question.

--#use common/list-order
--#use sidekiq/lib/unique-locks

local key = KEYS[1]

-- A jid is no key, so nothing can be overwritten. The one danger is to put back a member that is still there.
local function isPresent(copy)
  if copy.score then return tryCall('ZSCORE', key, copy.member) end
  if copy.anchor then return findInLists({ key }, copy.member) end
  -- It was at the front, among no more members than one write takes.
  spendOnEntries(200)
  return tryCall('LPOS', key, copy.member, 'RANK', -1, 'MAXLEN', 200)
end

-- Maps each { score, member, anchor, hold }. The raw arguments hold the last three for each of `args.scores`.
local function mapMemberCopies(microsEach, step)
  return mapWithinBudget(args.scores, microsEach, function(score, index)
    local member, anchor, hold = unpack(ARGV, 3 * index - 1, 3 * index + 1)
    spendOnBytes(2 * (#member + #anchor + #hold))
    local copy = { score = score ~= '' and score, member = member, anchor = anchor ~= '' and anchor }
    copy.hold = hold ~= '' and cmsgpack.unpack(hold)
    if isPresent(copy) or (copy.hold and isHoldTaken(copy.hold)) then return { skip = 'id-taken' } end
    return step(copy)
  end)
end
