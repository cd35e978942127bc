-- BullMQ Pro's groups hold waiting jobs that we cannot read, so a queue that has them cannot be emptied here.

--#use bullmq/lib/queue

local function refuseProGroups()
  if not hasProGroups() then return end
  refuse('This queue has waiting jobs in BullMQ Pro groups, which would be left behind. Empty it with BullMQ Pro.')
end
