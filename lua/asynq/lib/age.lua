-- Holds a task against `args.olderThan`.

--#use asynq/lib/task

local AGE_FIELDS = { retry = 'lastFailedAt', completed = 'completedAt' }

-- The latest moment at which a task can have entered its state. A completed task's score is its expiry.
local function enteredBy(task, score)
  if args.state == 'archived' and score then return score * 1000 + 999 end
  local message = AGE_FIELDS[args.state] and loadMessage(task)
  local seconds = message and numberIn(message, AGE_FIELDS[args.state]) or 0
  return seconds > 0 and seconds * 1000 + 999 or pendingSinceMs(task)
end

-- `newer`, `no-age`, or nil for a task that is old enough.
local function whyTooNew(task, score)
  if not args.olderThan then return nil end
  local entered = enteredBy(task, score)
  if not entered then return 'no-age' end
  return entered > args.olderThan and 'newer' or nil
end
