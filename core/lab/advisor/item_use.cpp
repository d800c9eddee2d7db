#include "core/lab/advisor/item_use.h"

#include "core/analysis/citations.h"
#include "core/analysis/findings/stays.h"
#include "core/analysis/token_rates.h"
#include "core/compress/source.h"
#include "core/lab/named_run.h"
#include "core/lab/replay/reply_words.h"

#include <QRegularExpression>
#include <QSet>

namespace workset {
namespace {

bool isAdmittedOnDemand(Rule rule)
{
    return rule == Rule::NestedInstructions || rule == Rule::PathRule || rule == Rule::AdmittedByRank ||
           rule == Rule::AdmittedByModel || rule == Rule::AdmittedAgain || rule == Rule::Mentioned ||
           rule == Rule::SlashCommand;
}

bool isEnvironmentBlock(const Block& block)
{
    return block.origin.label.compare(u"environment", Qt::CaseInsensitive) == 0;
}

/// The files whose text it holds. A search's hits are no reading.
std::vector<FileSpan> filesReadIn(const Block& block)
{
    static const QRegularExpression searches("grep|search|glob|history", QRegularExpression::CaseInsensitiveOption);
    std::vector<FileSpan> spans;
    if (block.isError || block.origin.toolName.contains(searches) || block.why.rule == Rule::RepoMap)
        return spans;
    std::ranges::copy_if(block.origin.files, std::back_inserter(spans), [](const FileSpan& span) {
        return span.lineCount() > 1 || (span.totalLines == 1 && span.firstLine == 1);
    });
    return spans;
}

ItemUse::Reading readingOf(const Block& block, const FileSpan& span, const QString& folder)
{
    // Tools cut long lines, each at its own length.
    constexpr qsizetype comparedLength = 200;
    const auto keyFor = [&](int first, int last) {
        return -1 - qint64(qHashMulti(0, block.origin.toolName, first, last) >> 2);
    };
    const SourceText source = sourceOf(block);
    ItemUse::Reading reading;
    for (const SourceLine& line : span.path.isEmpty() ? std::vector<SourceLine>() : linesOf(source)) {
        if (line.path == span.path)
            reading.insert(line.line, qHash(line.text.left(comparedLength)));
    }
    if (reading.isEmpty() && (span.path.isEmpty() || block.origin.files.size() == 1)) {
        // A harness names a file by each user's own folder, and says how long a command took.
        static const QRegularExpression commandHeader(R"(\A(?s).{0,300}?Output:\n)");
        QString text = source.text;
        if (!span.path.isEmpty() && !folder.isEmpty())
            text.remove(folder);
        const bool isWhole = !block.answersToolCall();
        reading.insert(isWhole ? keyFor(0, 0) : keyFor(span.firstLine, span.lastLine),
                       qHash(text.remove(commandHeader)));
    }
    if (span.totalLines > 0)
        reading.insert(keyFor(-1, -1), size_t(span.totalLines));
    return reading;
}

TokenRates ratesIn(const Snapshot& run, CallId call)
{
    const Usage& usage = run.figures[call].usage;
    TokenRates rates = ratesOf(run.profileOf(call).price.value_or(Prices()), usage);
    if (usage.cacheRead.value_or(0) + usage.cacheWrite.value_or(0) == 0)
        rates.read = rates.unread;
    return rates;
}

/// What a call adds by being made: its window once more, and a short reply.
Outlay roundTripAt(const Snapshot& run, CallId call)
{
    constexpr Tokens toolCallTokens = 40;
    const TokenRates rates = ratesIn(run, call);
    const auto window = double(run.figures[call].window);
    return {window, window * rates.read + toolCallTokens * rates.output, 1};
}

void priceCarrying(RunUse& use, const Snapshot& run, std::vector<CallId> calls)
{
    std::erase_if(calls, [&](CallId id) { return run.trace.calls[id].role != CallRole::Main; });
    const size_t halfway = calls.size() / 2;
    for (size_t i = 0; i < calls.size(); ++i) {
        const TokenRates rates = ratesIn(run, calls[i]);
        const bool isCached = run.figures[calls[i]].usage.cacheRead.value_or(0) > 0;
        use.preloading.add({1, i > 0 && isCached ? rates.read : rates.unread});
        if (i >= halfway)
            use.reading.add({1, i > halfway && isCached ? rates.read : rates.unread});
        use.roundTrip.add(roundTripAt(run, calls[i]), 1.0 / double(calls.size()));
    }
}

void noteStay(RunUse& use, const Snapshot& run, const BlockStay& stay, QSet<BlockId>& met)
{
    const Trace& trace = run.trace;
    const MaterialId material = trace.blocks[stay.block].origin.material;
    const BlockId id = material ? trace.materials[material].block : stay.block;
    const Block& block = trace.blocks[id];
    const bool isSupplied =
        !block.answersToolCall() && block.why.rule != Rule::LeftOutNote &&
        (block.kind == BlockKind::Instructions || block.kind == BlockKind::Preload || isEnvironmentBlock(block));
    const bool isMain = trace.calls[stay.entered].role == CallRole::Main;
    std::vector<FileSpan> spans = filesReadIn(block);
    if (isSupplied && !isMain)
        return;
    if (isSupplied && spans.size() != 1)
        spans = {{}};
    else if (!isSupplied && block.kind != BlockKind::Result)
        return;

    const bool isNew = !met.contains(id);
    met.insert(id);
    for (const FileSpan& span : spans) {
        const double share = 1.0 / double(spans.size());
        ItemUse& item = use.items[span.path.isEmpty() ? titleOf(block).section(" · ", 0, 0) : span.path];
        if (isMain)
            item.outlay.add({double(stay.tokens) * stay.calls, stay.cost.value_or(0)}, share);
        if (!isNew)
            continue;
        if (!item.call)
            std::tie(item.call, item.block) = std::pair(stay.entered, stay.block);
        const auto shown = Tokens(double(id == stay.block ? stay.tokens : run.meterOf(stay.entered).of(block)) * share);
        const bool isScaled = !isSupplied && span.totalLines > span.lineCount();
        item.isFile = !span.path.isEmpty();
        item.largestShown = std::max(item.largestShown, shown);
        item.size = std::max(item.size, isScaled ? shown * span.totalLines / span.lineCount() : shown);
        item.readings.push_back(
            readingOf(block, span, trace.recordings.empty() ? QString() : trace.recordings[RecordingId{0}].folder));
        if (isSupplied && !isAdmittedOnDemand(block.why.rule)) {
            item.isPreloaded = true;
            item.isAppended |= block.why.rule == Rule::EnvironmentAppended || block.why.rule == Rule::MovedLine;
            item.showsUse =
                block.kind == BlockKind::Preload && !isEnvironmentBlock(block) && !block.origin.files.empty();
            continue;
        }
        ++item.reads;
        item.isUsed = true;
        if (const CallId asked = run.figures[stay.entered].predecessor; asked && isMain && !isSupplied) {
            const auto together = std::ranges::count(trace.calls[asked].reply, BlockKind::ToolCall,
                                                     [&](BlockId part) { return trace.blocks[part].kind; });
            item.outlay.add(roundTripAt(run, asked), share / double(std::max<qsizetype>(1, together)));
        }
    }
}

void noteMentions(RunUse& use, const Trace& trace, const std::vector<CallId>& calls)
{
    static const QRegularExpression edits("edit|write|patch|replace", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression patched(R"(\*\*\* Update File: [^\n\\]+)");
    QStringList said;
    QStringList edited;
    for (const CallId call : calls) {
        said.append(wordsOfReply(trace, call));
        for (const BlockId part : trace.calls[call].reply) {
            const Block& block = trace.blocks[part];
            const QString words = block.kind == BlockKind::ToolCall ? wordsOfBlock(block) : QString();
            for (const QRegularExpressionMatch& match : patched.globalMatch(words))
                edited.append(match.captured());
            if (block.origin.toolName.contains(edits) && !block.origin.toolName.contains("todo", Qt::CaseInsensitive))
                edited.append(titleOf(block));
        }
    }
    const ListingId listing = trace.calls[calls.back()].listing;
    const auto filesIn = [&](const QStringList& texts) {
        QSet<QString> paths;
        for (const Citation& cited : findCitations(texts.join(u'\n'), trace.listings[listing].files))
            paths.insert(cited.place.path);
        return paths;
    };
    const QSet<QString> named = trace.listings.contains(listing) ? filesIn(said) : QSet<QString>();
    const QSet<QString> changed = trace.listings.contains(listing) ? filesIn(edited) : QSet<QString>();
    for (auto& [name, item] : use.items) {
        // A list or a map counts as used if any file on it is.
        const auto isNamed = [&](const FileSpan& span) { return named.contains(span.path); };
        item.isUsed |= named.contains(name) ||
                       (item.isPreloaded && std::ranges::any_of(trace.blocks[item.block].origin.files, isNamed));
        item.isEdited = changed.contains(name);
    }
}

} // namespace

void Outlay::add(const Outlay& other, double times)
{
    tokens += other.tokens * times;
    cost += other.cost * times;
    roundTrips += other.roundTrips * times;
}

RunUse useIn(const Snapshot& run, const std::stop_token& stop)
{
    const std::vector<CallId> calls = successfulCalls(run.trace);
    RunUse use;
    if (calls.empty())
        return use;
    priceCarrying(use, run, calls);
    QSet<BlockId> met;
    for (const BlockStay& stay : staysOf(run, calls, stop))
        noteStay(use, run, stay, met);
    noteMentions(use, run.trace, calls);
    return use;
}

} // namespace workset
