#pragma once

#include "core/analysis/figures.h"

#include <QHash>

#include <stop_token>

namespace workset {

/// A page's texts, each once, whichever runs hold it.
class PageTexts {
public:
    explicit PageTexts(bool areShown) : m_areShown(areShown) {}

    bool areShown() const { return m_areShown; }
    qsizetype placeOf(const Content& text);
    const Json& list() const { return m_list; }

private:
    bool m_areShown;
    QHash<Digest, qsizetype> m_places;
    Json m_list = Json::array();
};

/// A branch as the `Run` of resources/export/data.js. It holds no block that only other branches have.
Json runData(const Snapshot& snapshot, BranchId branch, PageTexts& texts, const std::stop_token& stop);

} // namespace workset
