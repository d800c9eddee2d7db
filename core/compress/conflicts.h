#pragma once

#include "core/compress/passages.h"

namespace workset {

/// Two passages from different places that use much the same words and give different dates, or different numbers
/// in one unit. It is found by wording, so it is a possibility and no more.
struct ValueConflict {
    struct Side {
        /// Its position among the passages.
        size_t passage = 0;
        QString value;
        SourcePlace place;
    };
    Side first;
    Side second;
};
/// The closest in wording come first. A pair of values is given once.
std::vector<ValueConflict> conflictsAmong(std::span<const Passage> passages);

/// "3 May 2025 (S-01 a.md:4) against 9 June 2025 (S-02 b.md:17)", for a model.
QString conflictText(const ValueConflict& conflict);

} // namespace workset
