#pragma once

#include "core/base/json.h"
#include "core/lab/lab_result.h"
#include "core/lab/laboratory.h"

namespace workset {

struct RecallPlan {
    static constexpr double leastSize = 100;
    static constexpr double mostSize = 1e7;
    static constexpr int mostTrials = 1000;

    /// The tokens of workspace text around the fact.
    std::vector<Tokens> sizes{500, 2000, 8000, 32'000};
    /// In percent of the way through that text.
    std::vector<int> depths{0, 25, 50, 75, 100};
    /// Each has another fact, and other text.
    int trials = 3;
    quint64 seed = 1;
};

struct RecallTrial {
    Tokens size = 0;
    int depth = 0;
    Tokens window = 0;
    Basis windowBasis = Basis::Counted;
    /// Empty if the model was not given the whole text, or gave no reply.
    std::optional<bool> recalled;
    QString reply;
    QString trace;
};

struct RecallRecord {
    QString model;
    QString profile;
    std::vector<RecallTrial> trials;
};
/// The scored trials of a result that was saved as JSON, without their traces.
Result<RecallRecord> recallRecordOf(const Json& json);
/// Its charts are recall by size, and then by depth.
LabResult recallResult(const RecallRecord& record, QStringList warnings = {});

/// Why this model cannot take the test, if it cannot.
std::optional<Error> whyNoRecallTest(const Seat& seat);

/// Hides a fact among the workspace's text, and asks for it.
Result<LabResult> runRecall(Laboratory& lab, const Workspace& workspace, const RecallPlan& plan);

} // namespace workset
