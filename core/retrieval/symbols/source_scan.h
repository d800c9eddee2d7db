#pragma once

#include "core/retrieval/symbols/tags.h"
#include "core/trace/content.h"
#include "core/workspace/workspace.h"

#include <functional>

namespace workset {

class TagCache;

struct ScanWatch {
    std::stop_token stop;
    /// In files. Called on the caller's thread, and only while there are files to read.
    std::function<void(qint64 done, qint64 total)> progress = [](qint64, qint64) {};
};

struct ScannedFile {
    /// As the disk had it just before it was read.
    FileEntry entry;
    /// These two are zero for a file that was not read.
    Digest digest;
    int lines = 0;
    /// Null for a file that was not parsed.
    std::shared_ptr<const SourceTags> tags;
};

/// A workspace's files with their tags. A file is read again if its size or time has changed, and parsed again if its
/// content has.
class SourceScan {
public:
    enum class Reads : quint8 { Sources, AllFiles };
    explicit SourceScan(Reads reads = Reads::Sources) : m_reads(reads) {}

    /// Whether any path or content has changed. After a stop, all is as it was.
    Result<bool> update(const Workspace& workspace, const ScanWatch& watch = {});

    /// In the order of the workspace's.
    const std::vector<ScannedFile>& files() const { return m_files; }
    const ScannedFile* find(const QString& path) const;
    /// How many files the last update had to parse, as they were in no cache.
    int parsedCount() const { return m_parsed; }
    /// Which source files have no tags and why, for the user; or nothing.
    QString lacks() const;

private:
    void read(std::span<ScannedFile* const> batch, const Workspace& workspace, TagCache& cache,
              const std::stop_token& stop);

    Reads m_reads;
    std::vector<ScannedFile> m_files;
    int m_parsed = 0;
};

} // namespace workset
