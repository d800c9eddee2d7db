#pragma once

#include "core/capture/import/importer.h"
#include "tests/support/testing.h"

#include <QDirIterator>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

// Short texts that stand for parts of a session log, and the means to write small logs.
namespace workset::testing {

/// JSON written with single quotes, which keeps it readable inside C++ strings.
inline QByteArray asJson(QByteArray text)
{
    return text.replace('\'', '"');
}

inline QString sketchOf(const Part& part)
{
    const QString text = QString::fromUtf8(part.content.bytes());
    switch (part.type) {
    case PartType::ToolCall: return part.toolName + "()";
    case PartType::ToolResult: return part.toolName + (part.isError ? u'!' : u'=') + text;
    case PartType::Reasoning: return u'~' + text;
    case PartType::Content: break;
    }
    return text;
}

inline std::vector<LoggedMessage> messagesOf(const SessionLog& log, const LoggedCall& call)
{
    std::vector<LoggedMessage> messages;
    for (LoggedMessageId id = call.lastMessage; id; id = log.messages[id].previous)
        messages.insert(messages.begin(), log.messages[id]);
    return messages;
}

/// "task | ls() | ls=a.txt", with a summary in brackets.
inline QString windowOf(const SessionLog& log, size_t call)
{
    QStringList parts;
    for (const LoggedMessage& logged : messagesOf(log, log.calls.at(call))) {
        for (const Part& part : logged.message.parts)
            parts.append(logged.nature == MessageNature::Summary ? u'[' + sketchOf(part) + u']' : sketchOf(part));
    }
    return parts.join(" | ");
}

/// "fresh/written/read/output"
inline QString usageOf(const LoggedCall& call)
{
    if (!call.usage.own)
        return "unknown";
    const Usage& usage = *call.usage.own;
    return QString("%1/%2/%3/%4")
        .arg(usage.fresh)
        .arg(usage.cacheWrite.value_or(0))
        .arg(usage.cacheRead.value_or(0))
        .arg(usage.output);
}

/// Each call's input, starred after a compaction.
inline QString inputsOf(const SessionLog& log)
{
    QStringList inputs;
    for (const LoggedCall& call : log.calls) {
        inputs.append((call.followsCompaction ? QString("*") : QString()) +
                      (call.usage.own ? QString::number(call.usage.own->input()) : "?"));
    }
    return inputs.join(u' ');
}

/// "name<spawning call" for each subagent, sorted.
inline QString agentsOf(const SessionLog& log)
{
    QStringList agents;
    for (const LoggedAgent& agent : log.agents)
        agents.append(agent.name + u'<' + agent.spawnToolCallId);
    agents.sort();
    return agents.join(u' ');
}

inline QStringList eventsOf(const SessionLog& log, EventKind kind = EventKind::Warning)
{
    QStringList texts;
    for (const LoggedEvent& event : log.events) {
        if (event.kind == kind)
            texts.append(describe(event.why));
    }
    return texts;
}

/// Every file under the folder, with its bytes.
inline QMap<QString, QByteArray> filesUnder(const QString& folder)
{
    QMap<QString, QByteArray> files;
    for (QDirIterator it(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); it.hasNext();) {
        QFile file(it.next());
        files.insert(file.fileName(), file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    }
    return files;
}

/// A harness's own connection to its database.
class StoreWriter {
public:
    explicit StoreWriter(const QString& path) : m_path(path), m_connection(QSqlDatabase::addDatabase("QSQLITE", path))
    {
        QDir().mkpath(QFileInfo(path).path());
        m_connection.setDatabaseName(path);
        m_connection.open();
        run("PRAGMA synchronous = OFF");
        run("PRAGMA journal_mode = WAL");
    }
    ~StoreWriter()
    {
        m_connection = {};
        QSqlDatabase::removeDatabase(m_path);
    }
    Q_DISABLE_COPY_MOVE(StoreWriter)

    void run(const QString& statement, const QVariantList& values = {})
    {
        QSqlQuery query(m_connection);
        query.prepare(statement);
        for (const QVariant& value : values)
            query.addBindValue(value);
        if (!query.exec())
            qFatal("%s", qUtf8Printable(query.lastError().text()));
    }

    void createOpenCodeTables()
    {
        run("CREATE TABLE session (id, parent_id, time_updated, title DEFAULT 'A title', directory DEFAULT '/shop', "
            "version DEFAULT '1.2', time_created DEFAULT 0)");
        run("CREATE TABLE message (id, session_id, data, time_created DEFAULT 0)");
        run("CREATE TABLE part (id, message_id, session_id, data)");
    }

private:
    QString m_path;
    QSqlDatabase m_connection;
};

} // namespace workset::testing
