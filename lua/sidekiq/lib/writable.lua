-- The checks that come before a write.

--#use common/deadline

local function requireType(key, expected)
  local actual = readType(key)
  if actual ~= expected and actual ~= 'none' then
    refuse('The key ' .. key .. ' holds a ' .. actual .. ' where Sidekiq keeps a ' .. expected .. '.')
  end
end

local function isScored(key, member, score)
  return tonumber(call('ZSCORE', key, member)) == tonumber(score)
end
