#pragma once

#include "core/context/instruction_rules.h"
#include "core/trace/block.h"

#include <span>

namespace workset {

/// A workspace's files and folders, of which the shallowest can be shown.
class FileList {
public:
    /// `files` are sorted by path.
    FileList(std::span<const FileEntry> files, const ListingRule& rule);

    /// Without what closed folders hold.
    qsizetype size() const { return std::ssize(m_entries); }
    /// The first `count` entries, breadth first, in the order of the style. `why` is FileList or FileListAppended.
    Block block(qsizetype count, Rule why) const;

private:
    struct Item {
        /// Ends in "/" for a folder.
        QString path;
        QString sortKey;
        std::span<const FileEntry> files;
        /// One past the last of a folder's own entries; the most there can be if it is closed.
        qsizetype childrenEnd = 0;
    };

    void enter(Item folder);

    ListingStyle m_style;
    std::vector<Item> m_entries;
};

} // namespace workset
