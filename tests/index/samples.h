#pragma once

#include "core/retrieval/index/chunk_index.h"
#include "tests/support/testing.h"

namespace workset::testing {

struct TopicFolder : ScratchFolder {
    TopicFolder()
        : ScratchFolder{{"pets.md", "# Walks\nThe puppy goes out at noon.\n\n# Food\nIt eats twice a day.\n"},
                        {"money/due.txt", "Each invoice is due in thirty days.\n"},
                        {"kitchen.txt", "Heat the oven first.\n"}}
    {}

    Workspace listed(const WorkspaceFilter& filter = {}) const { return must(Workspace::open(path(), filter)); }
    ChunkIndex index() const { return ChunkIndex(listed().source()); }
};

inline QStringList pathsFound(const ChunkSearch& search)
{
    QStringList paths;
    for (const FoundChunk& chunk : search.chunks)
        paths += chunk.place.path;
    return paths;
}

/// Python functions of about 300 bytes each.
inline QByteArray manyFunctions(int count)
{
    QByteArray text;
    for (int i = 0; i < count; ++i) {
        const QByteArray n = QByteArray::number(i);
        text += "# About step " + n + ".\ndef step_" + n + "(value):\n";
        for (char line = 'a'; line < 'i'; ++line)
            text += "    value = combine(value, " + n + ", '" + line + "')\n";
        text += "    return value\n\n\n";
    }
    return text;
}

} // namespace workset::testing
