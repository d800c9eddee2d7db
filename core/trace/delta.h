#pragma once

#include "core/trace/ids.h"

#include <algorithm>
#include <span>
#include <vector>

namespace workset {

/// A call's list, stored as the first `keep` items of an earlier call's list and then `tail`, so that memory follows
/// what changes and not calls × window.
template <class Item>
struct Delta {
    CallId base;
    qint32 keep = 0;
    std::vector<Item> tail;

    /// Both lists may be given without their first `same` items.
    static Delta between(CallId base, std::span<const Item> before, std::span<const Item> after, size_t same = 0)
    {
        const auto differing = std::ranges::mismatch(before, after).in2;
        const auto keep = qint32(same) + qint32(differing - after.begin());
        return {keep > 0 ? base : CallId(), keep, {differing, after.end()}};
    }

    qint32 size() const { return keep + qint32(tail.size()); }
    bool empty() const { return size() == 0; }
    void clear() { *this = {}; }

    /// The whole list. `deltaOf` gives an earlier call's delta.
    std::vector<Item> expand(const auto& deltaOf) const
    {
        std::vector<Item> items(size());
        qint32 missing = size();
        for (const Delta* delta = this;; delta = &deltaOf(delta->base)) {
            if (missing > delta->keep) {
                std::copy_n(delta->tail.begin(), missing - delta->keep, items.begin() + delta->keep);
                missing = delta->keep;
            }
            if (missing == 0)
                return items;
        }
    }

    bool operator==(const Delta&) const = default;
};

} // namespace workset
