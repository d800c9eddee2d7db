#pragma once

#include "core/base/result.h"
#include "core/base/units.h"

#include <QSqlDatabase>
#include <QTemporaryDir>
#include <QVariantList>

#include <memory>

namespace workset {

/// Another program's SQLite file, which may be in use. Reading it changes no file, adds none beside it, and keeps no
/// writer waiting. It belongs to the thread that made it.
class SessionStore {
public:
    explicit SessionStore(const QString& path);
    ~SessionStore();
    Q_DISABLE_COPY_MOVE(SessionStore)

    static bool isOne(const QString& path);
    /// The files whose change may be a change of the content.
    static QStringList filesOf(const QString& path);

    bool hasColumn(const QString& table, const QString& column);
    /// After a failure, gives the rows up to it and sets `error`.
    QList<QVariantList> rows(const QString& statement, const QVariantList& values = {});
    const std::optional<Error>& error() const { return m_error; }

private:
    bool open(const QString& file, const QString& parameters);
    void openCopy();

    QString m_path;
    QString m_name;
    std::unique_ptr<QTemporaryDir> m_copy;
    QSqlDatabase m_connection;
    std::optional<Error> m_error;
};

/// A top-level session in a store.
struct StoredSession {
    QString id;
    QString title;
    QString folder;
    std::optional<Millis> updated;
};

/// The id of the session that `wanted` names, or of the first if it is empty. The error lists some that there are.
Result<QString> chooseSession(const std::vector<StoredSession>& newestFirst, const QString& wanted,
                              const QString& path);

} // namespace workset
