#pragma once

#include "core/lab/scratch_tree.h"
#include "core/lessons/lesson.h"

namespace workset {

struct LessonRun {
    const Snapshot& whole() const { return stages.back(); }

    /// Tells it from every other run of the lesson.
    QString key;
    Workspace workspace;
    /// The first request as a preview, and then the run after each step.
    std::vector<Snapshot> stages;
};

/// Makes a lesson's runs with the real loop, each once: offline, from a cold cache, and with nothing granted.
class LessonRuns {
public:
    /// `preloaded` are those of the plan's files that the learner's choices leave. The run lives as long as this.
    Result<const LessonRun*> get(const LessonScope& scope, const QString& name, const QStringList& preloaded,
                                 const std::stop_token& stop);

private:
    Result<Workspace> workspaceOf(const LessonScope& scope, const QString& name, const std::stop_token& stop);

    std::map<QString, ScratchTree> m_trees;
    std::map<QString, Workspace> m_workspaces;
    std::map<QString, LessonRun> m_runs;
};

} // namespace workset
