#pragma once

#include "core/lab/replay/what_if.h"
#include "core/trace/request_blocks.h"
#include "core/trace/trace_file.h"
#include "core/workspace/demos.h"
#include "tests/agent/rig.h"
#include "tests/analysis/recorded_request.h"

namespace workset::testing {

/// Every figure of every call, a line each.
inline QStringList figureLines(const Snapshot& snapshot)
{
    QStringList lines;
    for (CallId id{0}; snapshot.figures.contains(id); ++id.value) {
        const CallFigures& of = snapshot.figures[id];
        QString line;
        QDebug out(&line);
        out << "call" << numberOf(id) << "window" << of.window << "admitted" << of.admitted << "moved" << of.movedIn
            << of.movedOut << "usage" << of.usage.fresh << of.usage.cacheWrite.value_or(-1)
            << of.usage.cacheWriteLong.value_or(-1) << of.usage.cacheRead.value_or(-1) << of.usage.output << "cost"
            << QString::number(of.cost.value_or(-1), 'g', 17) << "lost" << (of.cacheBreak ? of.cacheBreak->lost : -1)
            << "sizes";
        for (const Tokens size : snapshot.sizesOf(id))
            out << size;
        lines.append(line);
    }
    return lines;
}

inline Snapshot savedAndOpened(const Trace& trace)
{
    const ScratchFolder folder;
    must(writeTrace(trace, folder.path("replay.workset")));
    return must(analyse(must(readTrace(folder.path("replay.workset")))));
}

inline Totals totalsOfAll(const Snapshot& snapshot)
{
    return totalsOf(snapshot, successfulCalls(snapshot.trace));
}

inline int countOfRule(const Snapshot& snapshot, CallId call, Rule rule)
{
    return int(std::ranges::count(snapshot.trace.windowOf(call), rule,
                                  [&](const Slot& slot) { return snapshot.trace.blocks[slot.block].why.rule; }));
}

inline LabTable::Cell cellIn(const LabResult& result, const QString& tableKey, size_t row, const QString& columnKey)
{
    const auto table = std::ranges::find(result.tables, tableKey, &LabTable::key);
    if (table == result.tables.end())
        qFatal("there is no table “%s”", qUtf8Printable(tableKey));
    const auto column = std::ranges::find(table->columns, columnKey, &Quantity::key);
    return table->rows.at(row).cells.at(size_t(column - table->columns.begin()));
}

inline double numberIn(const LabResult& result, const QString& table, size_t row, const QString& column)
{
    return std::get<double>(cellIn(result, table, row, column));
}

inline QString textIn(const LabResult& result, const QString& table, size_t row, const QString& column)
{
    return std::get<QString>(cellIn(result, table, row, column));
}

/// A demo's own task under the offline explorer.
inline Snapshot demoRun(const QString& source, const Strategy& strategy)
{
    Laboratory lab({.setup = offlineSetup("jit")});
    return must(lab.run(must(Workspace::open(source)), findDemo(source)->taskEnglish, strategy, "run")).snapshot;
}

/// A harness's requests, each a turn longer than the one before and with its own system prompt.
inline Snapshot recordedChat(const QStringList& systemPrompts, Millis gap = 10'000, const QString& task = "Mend it.")
{
    Recorder recorder(TraceSource::Proxy);
    const DocumentId profile = recorder.intern(documentOf(must(ProfileLibrary().find("classroom"))));
    std::vector<Message> messages{{Role::User, {textPart(task)}}};
    CallId last;
    for (const QString& prompt : systemPrompts) {
        const Millis started = 1'000'000 + (last.value + 1) * gap;
        Request request{.system = {textPart(prompt)}, .messages = messages};
        request.system.back().mark = request.messages.back().parts.back().mark = CacheMark();
        last = recordRequest(
            recorder,
            {.parent = last, .model = "m", .cacheScope = "m", .profile = profile, .times = {started, started + 100}},
            request);
        const QString id = QString("t%1").arg(last.value);
        messages.push_back({Role::Assistant, {{PartType::ToolCall, Content::text("{}"), id, "run"}}});
        messages.push_back(
            {Role::User,
             {{PartType::ToolResult, Content::text(QString(id + " went well. ").repeated(100)), id, "run"}}});
    }
    return must(analyse(recorder.trace()));
}

inline QString longPrompt(const QString& line)
{
    return "You are careful.\n" + line + u'\n' + QString("Follow the house rules at all times.\n").repeated(150);
}

} // namespace workset::testing
