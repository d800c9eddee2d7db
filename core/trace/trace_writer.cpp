#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/trace/row_writer.h"
#include "core/trace/trace_file.h"
#include "core/trace/trace_reader.h"
#include "core/trace/write_lock.h"

#include <QDir>
#include <QTemporaryFile>

#include <cstdio>

namespace workset {
namespace {

Error cannotSave(const QString& path, const Error& cause)
{
    return {Tr::tr("Cannot save the trace to %1: %2.").arg(path, cause.message)};
}

Error anotherFileIsThere()
{
    return {Tr::tr("another file has taken its place, and was left alone")};
}

} // namespace

/// A new file is written as a draft beside its place and then renamed, so that a kill leaves a whole trace there: the
/// earlier one or the new one.
struct TraceWriter::State {
    explicit State(const QString& named)
        : path(named),
          file(QFileInfo::exists(named) ? QFileInfo(named).canonicalFilePath() : QFileInfo(named).absoluteFilePath())
    {}
    ~State() { discardDraft(); }
    Q_DISABLE_COPY_MOVE(State)

    QString draftPath() const { return file + ".draft~"; }

    Result<> lockFile()
    {
        Result<WriteLock> taken = WriteLock::onExisting(file);
        if (!taken)
            return taken.error();
        lock = *std::move(taken);
        return {};
    }

    Result<> beginDraft()
    {
        if (draft && draft->isAt(draftPath()))
            return {};
        if (!QFileInfo(QFileInfo(file).path()).isDir())
            return Error{Tr::tr("its folder does not exist")};
        Result<WriteLock> taken = WriteLock::onEmpty(draftPath());
        if (!taken)
            return taken.error();
        draft = *std::move(taken);
        return {};
    }

    void discardDraft()
    {
        if (draft && draft->isAt(draftPath()))
            QFile::remove(draftPath());
        draft.reset();
    }

    Result<> writeWhole(const Trace& trace)
    {
        if (Result<> begun = beginDraft(); !begun)
            return begun;
        RowWriter fresh;
        {
            Database drafted(draftPath());
            drafted.run("PRAGMA journal_mode = MEMORY");
            if (Result<> written = fresh.write(drafted, trace); !written)
                return written;
        }
        if (QFileInfo::exists(file) && !(lock && lock->isAt(file)))
            return anotherFileIsThere();
        // SQLite would apply the earlier file's journal to this one.
        QFile::remove(file + "-journal");
        if (std::rename(QFile::encodeName(draftPath()).constData(), QFile::encodeName(file).constData()) != 0)
            return Error{qt_error_string()};
        lock = std::exchange(draft, std::nullopt);
        connect(std::move(fresh));
        return {};
    }

    void connect(RowWriter knowingFile)
    {
        rows = std::move(knowingFile);
        // A rollback journal keeps the trace in one file, which people copy and send.
        database.emplace(file).run("PRAGMA synchronous = NORMAL");
    }

    Result<> writeChanges(const Trace& trace)
    {
        if (lock->isAt(file))
            return rows.write(*database, trace);
        if (QFileInfo::exists(file))
            return anotherFileIsThere();
        database.reset();
        lock.reset();
        return Error{Tr::tr("it was moved or removed")};
    }

    /// As the user named it, and with links followed.
    QString path;
    QString file;
    std::optional<WriteLock> lock;
    std::optional<WriteLock> draft;
    /// Open while the file is this writer's own.
    std::optional<Database> database;
    RowWriter rows;
};

TraceWriter::TraceWriter(std::unique_ptr<State> state) : m_state(std::move(state)) {}
TraceWriter::TraceWriter(TraceWriter&&) noexcept = default;
TraceWriter& TraceWriter::operator=(TraceWriter&&) noexcept = default;
TraceWriter::~TraceWriter() = default;

Result<TraceWriter> TraceWriter::create(const QString& path)
{
    const QFileInfo existing(path);
    if (existing.exists() && !isTraceFile(path) && !(existing.isFile() && existing.size() == 0))
        return cannotSave(path, {Tr::tr("it exists and is not a Workset trace, so it was left alone")});
    auto state = std::make_unique<State>(path);
    const Result<> locked = existing.exists() ? state->lockFile() : Result<>();
    if (const Result<> begun = locked ? state->beginDraft() : locked; !begun)
        return cannotSave(path, begun.error());
    return TraceWriter(std::move(state));
}

Result<TraceWriter> TraceWriter::reopen(const QString& path)
{
    auto state = std::make_unique<State>(path);
    // Locked first, so that nobody adds to what has been read. For any other file the reader has the better words.
    const Result<> locked = state->lockFile();
    if (!locked && isTraceFile(path))
        return cannotSave(path, locked.error());
    Result<StoredTrace> stored = readStoredTrace(path);
    if (!stored)
        return stored.error();
    if (!locked)
        return cannotSave(path, locked.error());
    if (!QFileInfo(QFileInfo(state->file).path()).isWritable())
        return cannotSave(path, {Tr::tr("the file or its folder is read-only")});
    state->connect(RowWriter(std::move(stored->trace), stored->contents));
    return TraceWriter(std::move(state));
}

Result<> TraceWriter::save(const Trace& trace)
{
    const Result<> written = hasFile() ? m_state->writeChanges(trace) : m_state->writeWhole(trace);
    m_state->discardDraft();
    return written ? written : cannotSave(m_state->path, written.error());
}

bool TraceWriter::hasFile() const
{
    return m_state->database.has_value();
}

const Trace& TraceWriter::saved() const
{
    return m_state->rows.written();
}

QString TraceWriter::path() const
{
    return m_state->path;
}

Result<> writeTrace(const Trace& trace, const QString& path)
{
    Result<TraceWriter> writer = TraceWriter::create(path);
    return writer ? writer->save(trace) : writer.error();
}

QString freeTracePath(const QString& stem)
{
    QString path = stem + ".workset";
    for (int copy = 2; QFileInfo::exists(path); ++copy)
        path = QString("%1-%2.workset").arg(stem, QString::number(copy));
    return path;
}

std::optional<QString> rescueTrace(const Trace& trace)
{
    for (const QString& folder : {dataPath("traces"), QDir::tempPath()}) {
        QDir().mkpath(folder);
        QTemporaryFile file(folder + "/rescued-XXXXXX.workset");
        if (file.open() && writeTrace(trace, file.fileName())) {
            file.setAutoRemove(false);
            return file.fileName();
        }
    }
    return std::nullopt;
}

} // namespace workset
