#pragma once

#include "core/workspace/git_repository.h"

#include <QLockFile>

#include <filesystem>

namespace workset {

/// A scratch folder that holds the files of one commit at a time. Blobs are written as they are stored, so no hook,
/// filter or attribute has any effect. The folder is removed with this object.
class BenchTree {
public:
    /// Finds the repository of `name`, an "owner+name", in the folder `repos`.
    static Result<std::unique_ptr<BenchTree>> open(const QString& repos, const QString& name);
    ~BenchTree();

    QString path() const { return QString::fromStdString(m_root.string()); }
    /// The full id of the commit that a revision names.
    Result<QString> resolve(const QString& revision) const;
    bool holds(const QString& commit, const QString& path) const;
    /// Touches only the files that differ from the last commit. After a failure the folder is empty.
    Result<> moveTo(const QString& commit, const std::stop_token& stop);

private:
    struct Blob {
        git_oid id;
        git_filemode_t mode;

        bool operator==(const Blob& other) const { return mode == other.mode && git_oid_equal(&id, &other.id); }
    };
    using Blobs = std::map<std::string, Blob>;

    BenchTree() = default;
    Result<> claimFolder();
    Result<Blobs> blobsOf(const QString& commit, const std::stop_token& stop) const;
    Result<> write(const std::string& path, const Blob& blob) const;
    void clear();

    QString m_name;
    GitHandle<git_repository> m_repository;
    std::unique_ptr<QLockFile> m_lock;
    std::filesystem::path m_root;
    Blobs m_present;
};

} // namespace workset
