#pragma once

#include "app/run_options.h"
#include "core/lab/laboratory.h"

// What the experiments' commands share.
namespace workset {

/// --json, --csv, --table, --chart, --traces and --yes.
void addLabOptions(CommandLine& line);

struct LabOptions {
    enum Format : quint8 { Text, AsJson, AsCsv } format = Text;
    /// A table's key. Empty for all of them, or in CSV for the first.
    QString table;
    QString chartFile;
    QString traceFolder;
    bool isAgreed = false;

    /// With progress, retries and the question about cost on standard error. Ctrl+C stops it.
    Laboratory::Options laboratory() const;
    /// The same, for an experiment that makes runs.
    Result<Laboratory::Options> laboratory(const SetupOptions& options) const;
    /// Prints the result and saves its charts, or tells of the error. `json` stands in for `labJson`. An incomplete
    /// result is a failure.
    Exit report(const Result<LabResult>& result, const Json& json = {}) const;
};
/// `experiment` names the folder for its traces.
Result<LabOptions> readLabOptions(const CommandLine& line, const QString& experiment);

/// For a command. With --chart among the arguments it can draw text, with no display.
std::unique_ptr<QCoreApplication> makeCommandApplication(int& argc, char** argv);

} // namespace workset
