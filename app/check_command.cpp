#include "app/commands.h"
#include "app/report_text.h"
#include "core/analysis/analyzer.h"
#include "core/analysis/gate.h"
#include "core/analysis/ledger.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/trace/recorder.h"

#include <QFile>
#include <QFileInfo>

#include <algorithm>

namespace workset {
namespace {

Result<std::vector<FindingRule>> rulesNamed(const QStringList& values)
{
    QStringList keys;
    for (const QString& value : values) {
        for (const QString& key : value.split(u','))
            keys += key.trimmed() == "any" ? allKeys<FindingRule>() : QStringList(key.trimmed());
    }
    keys.removeDuplicates();
    std::vector<FindingRule> rules;
    for (const QString& key : std::as_const(keys)) {
        const std::optional<FindingRule> rule = fromKey<FindingRule>(key.toStdString());
        if (!rule)
            return Error{Tr::tr("There is no rule “%1”. --fail-on takes “any”, or: %2.")
                             .arg(key, formatList(allKeys<FindingRule>()))};
        rules.push_back(*rule);
    }
    return rules;
}

bool isBlankFile(const QString& path)
{
    constexpr qint64 longest = 4096;
    QFile file(path);
    return QFileInfo(path).isFile() && file.size() <= longest && file.open(QIODevice::ReadOnly) &&
           QString::fromUtf8(file.readAll()).remove(QChar::ByteOrderMark).trimmed().isEmpty();
}

/// A harness that made no call leaves a blank log. That fails the build, and is no wrong usage.
Result<Snapshot> openForGate(const QString& path, const QString& session)
{
    return isBlankFile(path) ? analyse(Recorder(TraceSource::Import).trace()) : openForAnalysis(path, session);
}

Result<GateLimits> limitsFrom(CommandLine& line)
{
    GateLimits limits{.maxWindow = line.count("max-window"),
                      .minCacheHit = line.percentage("min-cache-hit"),
                      .maxCostIncrease = line.percentage("max-cost-increase").value_or(GateLimits::usualCostIncrease)};
    if (line.error())
        return *line.error();
    if (limits.minCacheHit.value_or(0) > 100)
        return Error{Tr::tr("--min-cache-hit takes a percentage from 0 to 100, such as 80.")};
    if (line.has("max-cost-increase") && !line.has("baseline"))
        return Error{Tr::tr("--max-cost-increase needs --baseline.")};
    const Result<std::vector<FindingRule>> rules = rulesNamed(line.texts("fail-on"));
    if (!rules)
        return rules.error();
    limits.failOn = *rules;
    if (line.has("baseline")) {
        const Result<Snapshot> baseline = openForGate(line.text("baseline"), line.text("baseline-session"));
        if (!baseline)
            return baseline.error();
        limits.baseline = *baseline;
    }
    return limits;
}

Json checksJson(const Snapshot& snapshot, const std::vector<GateCheck>& checks, const QStringList& warnings)
{
    Json results = Json::array();
    Json findings = Json::array();
    for (const GateCheck& check : checks) {
        results.append(Json::object({{"check", check.name}, {"passed", check.passed}, {"message", check.message}}));
        for (const Finding& finding : check.findings)
            findings.append(findingJson(snapshot, finding));
    }
    return Json::object({{"format", 1},
                         {"passed", std::ranges::all_of(checks, &GateCheck::passed)},
                         {"checks", results},
                         {"findings", findings},
                         {"warnings", warnings}});
}

QString checksText(const Snapshot& snapshot, const std::vector<GateCheck>& checks)
{
    QStringList lines;
    for (const GateCheck& check : checks) {
        lines.append(
            QString("%1 %2: %3").arg(check.passed ? Tr::tr("ok    ") : Tr::tr("FAILED"), check.name, check.message));
        for (const Finding& finding : check.findings)
            lines.append("       " + findingText(snapshot, finding).replace(u'\n', "\n       "));
    }
    return lines.join(u'\n');
}

} // namespace

Exit checkCommand(const QStringList& arguments)
{
    CommandLine line("check FILE [options]",
                     Tr::tr("Checks a trace or a log for a harness's CI. The exit status is 1 if a check does not "
                            "hold, or if the trace is empty.\nRules: %1.")
                         .arg(formatList(allKeys<FindingRule>())));
    line.add("fail-on", "RULE", Tr::tr("Fail on a finding of this rule, or on “any”. Repeat it, or use commas."));
    line.add("max-window", "N", Tr::tr("Fail if a call's input is larger than N tokens."));
    line.add("min-cache-hit", "PERCENT", Tr::tr("Fail if less of the input was read from the cache."));
    line.add("baseline", "OLD", Tr::tr("Fail if FILE costs too much more than this trace or log."));
    line.add("max-cost-increase", "PERCENT",
             Tr::tr("How much more it may cost. The default is %1.").arg(GateLimits::usualCostIncrease));
    line.add("session", "ID", Tr::tr("If FILE holds several sessions, the one to take. The default is the newest."));
    line.add("baseline-session", "ID", Tr::tr("The same for the baseline."));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const Result<GateLimits> limits = limitsFrom(line);
    if (!limits)
        return fail(limits.error());
    const Result<Snapshot> snapshot = openForGate(line.positional().first(), line.text("session"));
    if (!snapshot)
        return fail(snapshot.error());

    const std::vector<GateCheck> checks = runGate(*snapshot, *limits);
    const QStringList warnings = warningsOf(snapshot->trace, snapshot->trace.latestBranch());
    if (line.has("json")) {
        print(checksJson(*snapshot, checks, warnings));
    } else {
        std::ranges::for_each(warnings, printNote);
        print(checksText(*snapshot, checks));
    }
    return std::ranges::all_of(checks, &GateCheck::passed) ? Exit::Done : Exit::Failed;
}

} // namespace workset
