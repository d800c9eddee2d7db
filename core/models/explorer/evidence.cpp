#include "core/models/explorer/evidence.h"

#include "core/compress/cards.h"
#include "core/models/explorer/supplied.h"
#include "core/models/explorer/terminal.h"
#include "core/workspace/folders.h"
#include "core/workspace/formats.h"

#include <ranges>

namespace workset::explorer {
namespace {

/// A result's rows, without its heading and its closing note.
QStringList rowsOf(const QString& result)
{
    QStringList rows = result.split(u'\n', Qt::SkipEmptyParts).mid(1);
    if (!rows.isEmpty() && rows.last().startsWith(u'[') && rows.last().endsWith(".]"))
        rows.removeLast();
    return rows;
}

void addNumberedLines(const QString& result, Evidence& evidence)
{
    static const QRegularExpression heading(
        R"(\A(?:S-\d+ lines [^\n]*, from (.+)|(.+) lines \d+-\d+ of (\d+)(?: · .*)?)\n)");
    const QRegularExpressionMatch match = heading.match(result);
    if (!match.hasMatch())
        return;
    FileEvidence& file = evidence.files[match.captured(1) + match.captured(2)];
    file.length = std::max(file.length, match.captured(3).toLongLong());
    for (const QString& row : rowsOf(result)) {
        if (const int number = row.section(u'\t', 0, 0).trimmed().toInt(); number > 0)
            file.lines[number] = row.section(u'\t', 1);
    }
}

/// Each chunk is laid out as a read is.
void addChunks(const PastCall& search, Evidence& evidence)
{
    static const QRegularExpression heading(R"(\A(.+) lines \d+-\d+ of \d+)");
    int rank = 0;
    for (const QString& chunk : search.result.section(u'\n', 1).split("\n\n")) {
        addNumberedLines(chunk, evidence);
        if (const QRegularExpressionMatch match = heading.match(chunk); match.hasMatch() && search.isCurrent)
            evidence.files[match.captured(1)].noteRetrieved(++rank);
    }
}

void addHitLines(const QString& result, Evidence& evidence)
{
    static const QRegularExpression hit(R"(\A(.+?):(\d+):)");
    static const QRegularExpression around(R"(\A(.+?\.\w+)-(\d+)-)");
    for (const QString& row : rowsOf(result)) {
        QRegularExpressionMatch match = hit.match(row);
        if (const auto other = around.match(row);
            other.hasMatch() && (!match.hasMatch() || other.capturedLength() < match.capturedLength()))
            match = other;
        if (match.hasMatch())
            evidence.files[match.captured(1)].lines.try_emplace(match.captured(2).toInt(),
                                                                row.sliced(match.capturedEnd()));
    }
}

void addGrep(const PastCall& call, Evidence& evidence)
{
    static const QRegularExpression summary(R"((\d+) hits? in (\d+) files?|[Nn]o hits)");
    static const QRegularExpression countRow(R"(\A([^\t:]+)\t(\d+)\z)");
    const QString pattern = call.arguments["pattern"].string();
    const QRegularExpressionMatch totals = summary.match(call.result.isEmpty() ? call.pointer : call.result);
    Tally tally{totals.captured(1).toLongLong(), totals.captured(2).toLongLong()};
    for (const QString& row : rowsOf(call.result)) {
        if (const QRegularExpressionMatch match = countRow.match(row); match.hasMatch()) {
            FileEvidence& file = evidence.files[match.captured(1)];
            tally.counts[match.captured(1)] = match.captured(2).toLongLong();
            if (pattern == everyLine)
                file.length = match.captured(2).toLongLong();
        }
    }
    if (tally.counts.empty())
        addHitLines(call.result, evidence);
    const bool isNarrowed = call.arguments.contains("path") || call.arguments.contains("include");
    if (totals.hasMatch() && !isNarrowed && call.arguments.contains("files_only")) {
        tally.counts.merge(evidence.tallies[pattern].counts);
        evidence.tallies[pattern] = std::move(tally);
    }
}

void addNames(const PastCall& call, Evidence& evidence)
{
    static const QRegularExpression size(
        R"(\A[^\n]*?(\d+) files? in the workspace|\A\d+ items? in the workspace, (\d+))");
    static const QRegularExpression listed(R"(\A\d+ items? in (.+)/, )");
    if (const QRegularExpressionMatch match = size.match(call.result); match.hasMatch())
        evidence.workspaceFiles = match.captured(match.lastCapturedIndex()).toLongLong();
    const QString folder = listed.match(call.result).captured(1);
    for (const QString& row : rowsOf(call.result)) {
        if (const QString name = row.section(u'\t', 0, 0); !name.endsWith(u'/'))
            evidence.files.try_emplace(joinPath(folder, name));
    }
}

/// Part of a material, or all of one whose call has left the window.
void addMaterialLines(const QString& text, Evidence& evidence)
{
    static const QRegularExpression numbered(R"(\n\d+\t)");
    if (text.contains(numbered))
        addNumberedLines(text, evidence);
    else
        addHitLines(text, evidence);
}

void addCallResult(const PastCall& call, Evidence& evidence)
{
    for (const QString& path : call.nearNames) {
        if (!path.endsWith(u'/'))
            evidence.files.try_emplace(path);
    }
    if (call.tool == "shell") {
        addCallResult(asFileTool(call), evidence);
    } else if (call.tool == "grep") {
        addGrep(call, evidence);
    } else if (call.tool == "glob" || call.tool == "list") {
        addNames(call, evidence);
    } else if (call.tool == "read" || (call.tool == "tiers" && call.arguments["level"].view() == "full")) {
        addNumberedLines(call.result, evidence);
    } else if (call.tool == "tiers" && (call.isCurrent || !call.arguments.contains("query"))) {
        addTiersResult(call.result, evidence);
    } else if (call.tool == "search") {
        addChunks(call, evidence);
    } else if (call.tool == "restore" && !call.arguments.contains("pattern")) {
        addMaterialLines(call.result, evidence);
    }
}

void addQuotations(const QString& text, Evidence& evidence)
{
    static const QRegularExpression finding(R"((?m)^(?:- )?(.+) \[([^\[\]\n]+)\]$)");
    const auto add = [&](const SourcePlace& place, const QString& quote, const QString& limit) {
        if (!place.path.isEmpty() && place.firstLine > 0)
            evidence.quoted.push_back({place.path, place.firstLine, quote, limit});
    };
    for (const EvidenceCard& card : cardsIn(text)) {
        if (card.quoteCheck != QuoteCheck::NotFound)
            add(card.quoteCheck == QuoteCheck::Elsewhere ? card.foundAt : card.place, card.quote, card.limits);
    }
    for (const QRegularExpressionMatch& match : finding.globalMatch(text.startsWith("<summary ") ? text : QString()))
        add(parsePlace(match.captured(2)), match.captured(1), {});
}

void addQuoted(const Conversation& conversation, const Memory& memory, Evidence& evidence)
{
    QString remark;
    for (const PastCall& call : conversation.calls) {
        addQuotations(call.result, evidence);
        if (call.isCurrent && std::exchange(remark, call.remark) != call.remark)
            std::ranges::copy(statementsIn(remark), std::back_inserter(evidence.quoted));
    }
    for (const QString& text : conversation.standIns) {
        if (text.startsWith(u'<') || text.startsWith(u'['))
            addQuotations(text, evidence);
        else
            addMaterialLines(text, evidence);
    }
    std::ranges::copy_if(memory.findings, std::back_inserter(evidence.quoted),
                         [&](const Statement& finding) { return memory.holds(finding); });
    // A quotation of code is its line. One of prose may be any part of several.
    for (const Statement& statement : evidence.quoted) {
        if (FileEvidence& file = evidence.files[statement.path]; !isProseName(statement.path))
            file.lines.try_emplace(statement.line, statement.quote);
    }
}

} // namespace

qint64 Evidence::shortestMeasured() const
{
    const Tally* lengths = tally(everyLine.toString());
    return lengths && !lengths->counts.empty() ? std::ranges::min(lengths->counts | std::views::values) : 0;
}

const FileEvidence& Evidence::of(const QString& path) const
{
    static const FileEvidence unknown;
    const auto found = files.find(path);
    return found == files.end() ? unknown : found->second;
}

const Tally* Evidence::tally(const QString& pattern) const
{
    const auto found = tallies.find(pattern);
    return found == tallies.end() ? nullptr : &found->second;
}

Evidence gatherEvidence(const Conversation& conversation, const Memory& memory)
{
    Evidence evidence;
    for (const SuppliedBlock& block : conversation.supplied)
        addSupplied(block, evidence);
    for (const PastCall& call : conversation.calls)
        addCallResult(call, evidence);
    int retrieved = 0;
    for (const GivenFile& given : conversation.files) {
        FileEvidence& file = evidence.files[given.path];
        int number = given.firstLine;
        for (QString& line : given.text.split(u'\n'))
            file.lines.insert_or_assign(file.lines.end(), number++, std::move(line));
        if (given.isRetrieved && conversation.question.earlier.isEmpty())
            file.noteRetrieved(++retrieved);
        if (given.isWhole) {
            file.isWhole = true;
            file.length = given.text.count(u'\n');
        }
    }
    addQuoted(conversation, memory, evidence);
    return evidence;
}

} // namespace workset::explorer
