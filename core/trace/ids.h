#pragma once

#include "core/base/units.h"

namespace workset {

using AgentId = Id<struct Agent>;
using BlockId = Id<struct Block>;
using BookmarkId = Id<struct Bookmark>;
using BranchId = Id<struct Branch>;
using CallId = Id<struct Call>;
using ChunkId = Id<struct WireChunk>;
using DocumentId = Id<struct Document>;
using EntryId = Id<struct Entry>;
using EventId = Id<struct Event>;
using ListingId = Id<struct WorkspaceListing>;
using MaterialId = Id<struct Material>;
using RecordingId = Id<struct Recording>;

constexpr AgentId mainAgent{0};
constexpr BranchId firstBranch{0};

/// Calls are numbered from 1 in the order made, across agents and branches.
constexpr int numberOf(CallId call)
{
    return call.value + 1;
}

/// "S-01" for the first material.
inline QString materialKey(int number)
{
    return QString("S-%1").arg(number, 2, 10, QChar(u'0'));
}

} // namespace workset
