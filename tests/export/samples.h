#pragma once

#include "core/base/text.h"
#include "core/trace/trace_file.h"
#include "tests/analysis/trace_builder.h"
#include "ui/share/exports.h"

#include <QProcess>

namespace workset::testing {

struct ProgramEnd {
    int status = -1;
    QString out;
    QString errors;
};

/// The real program, with no display.
inline ProgramEnd runProgram(const ScratchFolder& folder, const QString& arguments)
{
    QProcess process;
    process.setWorkingDirectory(folder.path());
    process.start(WORKSET_PROGRAM, QProcess::splitCommand(arguments));
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

inline Snapshot sampleRun(const QString& arguments)
{
    const ScratchFolder folder;
    runProgram(folder, "run --no-notes --out run.workset " + arguments);
    return must(analyse(must(readTrace(folder.path("run.workset")))));
}

/// Runs with subagents, a switch, offloads, summaries and estimates, and a cache that matches inside a block.
inline void addSampleRuns()
{
    QTest::addColumn<QString>("arguments");
    QTest::newRow("subagent") << "demo:shop";
    QTest::newRow("switch")
        << "demo:auth --strategy eager --switch-at 1:jit --switch-at 3:eager --profile local --window 32k";
    QTest::newRow("left out") << "demo:shop --strategy eager --window 16k --profile claude-haiku-4-5";
    QTest::newRow("offload") << "demo:research --strategy offload --window 10k";
    QTest::newRow("summary") << "demo:research --strategy summarise --window 10k";
}

inline QString exported(const ScratchFolder& folder, const ExportSubject& subject, Disclosure disclosure,
                        ExportFormat format = ExportFormat::Page)
{
    const QString path = folder.path("export." + suffixOf(format));
    must(writeExport(makeShareable(subject, disclosure), format, path));
    return path;
}

inline QByteArray contentsOf(const QString& path)
{
    return must(readBytes(path, 1'000'000'000));
}

/// A trace with `text(field)` in every field that can hold text. It has a finding that quotes a change.
inline Snapshot traceWithTextEverywhere(const std::function<QString(const QString&)>& text)
{
    const auto content = [&](const QString& field) { return Content::text(text(field)); };
    const auto why = [&](const QString& field) { return Reason{Rule::SupplyFailed, {text(field), text(field + "2")}}; };
    TraceBuilder made{.recorder = Recorder(TraceSource::Import)};
    made.profile.name = text("profile");
    made.profile.description = text("profileDescription");
    made.profile.checked = text("profileChecked");
    made.profile.models = {text("profileModels")};
    Recorder& recorder = made.recorder;

    const auto system = [&](const QString& field) {
        return made.block(BlockKind::System, Content::text(QByteArray(text(field).toUtf8() + words(300).bytes())));
    };
    const BlockId tools = made.block(BlockKind::Tools, content("tools"), {.toolName = text("toolDefined")});
    const BlockId task = made.block(BlockKind::User, content("task"));
    const BlockId asks = made.block(BlockKind::ToolCall, Content::text(Json::object({{"q", text("arguments")}}).dump()),
                                    {.toolCallId = text("toolCallId"), .toolName = text("tool")});
    const BlockId result = recorder.add(
        Block{.kind = BlockKind::Result,
              .content = content("result"),
              .origin = {text("label"), {{text("path"), 1, 2, 2}}, text("toolCallId"), text("tool")},
              .why = why("reason"),
              .echo = Content::opaque(text("echo").toUtf8(), text("echoFormat")),
              .retrieval = Retrieval{
                  text("query"), RankedBy::Both, {{{text("candidatePath")}, text("candidate")}}, 1, text("caveat")}});
    const BlockId saved = made.block(BlockKind::Result, content("material"));
    const MaterialId material = recorder.materialFor(saved);
    recorder.edit(material).key = text("materialKey");
    recorder.edit(material).source = text("materialSource");
    const BlockId pointer = made.block(BlockKind::Pointer, content("pointer"), {.material = material});
    const BlockId image =
        made.block(BlockKind::User, Content::image(text("image").toUtf8(), text("mediaType"), {56, 56}));
    const BlockId thought = made.block(BlockKind::Reasoning, Content::opaque(text("opaque").toUtf8(), text("api")));
    const BlockId absent = made.block(BlockKind::Result, Content::of(ContentType::Absent, {}, text("owner"), {}, 9));
    const Call usual{.model = text("model"),
                     .endpoint = text("endpoint"),
                     .cacheScope = text("cacheScope"),
                     .strategy = recorder.intern(Document{
                         text("strategy"), Content::text(Json::object({{"title", text("strategyTitle")}}).dump())}),
                     .listing = recorder.intern(
                         WorkspaceListing{text("workspace"), {text("include")}, {text("exclude")}, {{text("path")}}}),
                     .parameters = {{text("parameter"), text("parameterValue")}}};

    Call call = usual;
    call.reply = {asks};
    call.decisions = {{.why = why("decision"), .detail = Content::text(QString(text("detail") + u'\n'))}};
    const CallId first = made.call({tools, system("system"), task}, call);
    call = usual;
    call.role = CallRole::Subagent;
    call.agent = recorder.add(Agent{text("agent"), mainAgent, first, asks, text("agentModel"), text("agentStrategy")});
    call.status = CallStatus::Failed;
    call.error = text("error");
    made.call({task}, call);
    call = usual;
    call.parent = first;
    call.reply = {made.block(BlockKind::Assistant, content("answer"))};
    made.call({tools, system("changedSystem"), task, image, thought, asks, absent, pointer, result}, call);
    recorder.add(Entry{.block = task, .why = why("entry")});
    recorder.add(Event{.why = why("warning")});
    recorder.set({text("bookmarkPath"), 3, text("bookmarkText"), text("bookmarkNote")});

    Trace trace = made.trace();
    trace.recordings.append({text("harness"), text("version"), text("session"), text("folder")});
    trace.calls.edit(first).wire.tail = {{trace.wireChunks.append({content("wire")}), 1}};
    return must(analyse(trace));
}

} // namespace workset::testing
