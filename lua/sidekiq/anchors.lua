-- Finds the anchors of members of a queue's list, and changes nothing.
--
-- KEYS[1]  the list
-- raw      the members, in the order they will be deleted in
-- result   { anchor } for each of the first members, with the anchors attached

--#use common/bytes
--#use common/list-order

return withAttachments(mapWithinBudget({ unpack(ARGV, 2) }, 10, function(member)
  local found = findInLists({ KEYS[1] }, member)
  local anchor = found and readAnchor(found, member)
  spendOnBytes(#member + #(anchor or ''))
  return { anchor = anchor and attach(anchor) }
end))
