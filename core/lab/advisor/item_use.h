#pragma once

#include "core/analysis/figures.h"

#include <QHash>

#include <map>
#include <stop_token>

namespace workset {

/// Input tokens, what they cost, and the calls made for them.
struct Outlay {
    double tokens = 0;
    /// Meaningless where a call has no price.
    Dollars cost = 0;
    double roundTrips = 0;

    void add(const Outlay& other, double times = 1);
};

/// What one run did with a file, or with something else that it preloaded.
struct ItemUse {
    /// Hashes of its text by line, as far as one block shows it. Text without line numbers has a key below zero.
    using Reading = QHash<qint64, size_t>;

    /// Where it first appears.
    CallId call;
    BlockId block;
    bool isFile = false;
    bool isPreloaded = false;
    /// It follows a message, and so changes no prefix.
    bool isAppended = false;
    int reads = 0;
    /// Instructions and the like act on a model without being mentioned.
    bool showsUse = true;
    bool isUsed = false;
    bool isEdited = false;
    /// All of it, scaled up where only some lines were read; and the most that one block held.
    Tokens size = 0;
    Tokens largestShown = 0;
    std::vector<Reading> readings;
    /// In the main agent's window.
    Outlay outlay;
};

struct RunUse {
    /// By path or label.
    std::map<QString, ItemUse> items;
    /// For one token: to be there from the first call, and to be read halfway through.
    Outlay preloading;
    Outlay reading;
    /// One more call of the mean size.
    Outlay roundTrip;
};
RunUse useIn(const Snapshot& run, const std::stop_token& stop);

} // namespace workset
