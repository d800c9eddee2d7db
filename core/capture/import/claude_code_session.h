#pragma once

#include "core/capture/import/claude_code_agents.h"
#include "core/capture/import/claude_code_side_calls.h"
#include "core/capture/import/claude_code_windows.h"
#include "core/capture/import/log_file.h"

namespace workset {

/// Gathers the files of one Claude Code session, the opened one first, and then makes its calls.
class ClaudeSession {
public:
    ClaudeSession(SessionLog& log, const ImportOptions& options) : m_log(log), m_options(options) {}

    /// With `isLoneSubagent` the file is a subagent's, which then stands as the main agent.
    Result<> readMain(const QString& path, bool isLoneSubagent);
    Result<> readSubagent(const QString& path, const Json& meta);
    Result<> readSideCalls(const QString& path);
    /// With `isWhole`, also warns of usage that no file had.
    void finish(bool isWhole);

private:
    /// A call before its window is known.
    struct Answer {
        LoggedCall call;
        QString thread;
        ClaudeStepId after;
        QString requestId;
        bool hasStopped = false;
    };

    Result<> readFile(const QString& path);
    void readRecord(const Json& record, int line);
    QString threadOf(const Json& record);
    void noteSession(const Json& record);
    void readUser(const QString& thread, const Json& record);
    void readAssistant(const QString& thread, const Json& record, int line);
    void readAttachment(const QString& thread, const Json& record);
    void readSystem(const QString& thread, const Json& record);
    void addSideCalls();
    void warnOfEarlyOutputCounts();

    SessionLog& m_log;
    const ImportOptions& m_options;
    ClaudeHistory m_history;
    ClaudeWindows m_windows{m_history, m_log};
    ClaudeAgents m_agents;
    ClaudeSideCalls m_sideCalls;
    SkippedRecords m_skipped;

    QString m_path;
    /// Set while a file is read that holds one agent's rows.
    std::optional<QString> m_fileThread;
    QString m_lastSidechain;
    std::vector<Answer> m_answers;
    QHash<QString, size_t> m_answerIds;
    QSet<QString> m_providerRequestIds;
    QSet<QString> m_compactedThreads;
    /// The last one, which is written as the program ends, and when the session went on after it.
    Json m_costState;
    std::optional<Millis> m_resumedAt;
};

} // namespace workset
