#include "core/analysis/citations.h"
#include "core/analysis/secret_scan.h"
#include "core/analysis/text_diff.h"
#include "core/base/cell_text.h"
#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/capture/export/masker.h"
#include "core/capture/transcript/text_spans.h"
#include "core/capture/transcript/tool_results.h"
#include "core/compress/cards.h"
#include "core/compress/loss.h"
#include "core/compress/truncation.h"
#include "core/lab/number_list.h"
#include "core/lab/replay/cache_terms.h"
#include "core/lab/replay/replay.h"
#include "core/models/explorer/clues.h"
#include "core/models/explorer/frames.h"
#include "core/models/human/hand_command.h"
#include "core/tools/mcp/mcp_config.h"
#include "core/tools/terminal/shown_lines.h"
#include "core/tools/tool.h"
#include "core/trace/shown_label.h"
#include "tests/fuzz/targets/examine.h"
#include "tests/fuzz/targets/target.h"

// What models, harnesses and people say: commands, citations, evidence cards, tool results, stack traces and secrets.
// The first line is also taken as something typed.
namespace workset::fuzz {
namespace {

bool checkCommand(const QString& line)
{
    static const std::vector<ToolDefinition> tools = [] {
        std::vector<ToolDefinition> all;
        for (const QString& name : toolNames())
            all.push_back(toolDefinition(name, {}));
        return all;
    }();
    const Result<Reply> reply = parseHandCommand(line, tools);
    if (!accepted(reply))
        return false;
    const Part& part = reply->parts.front();
    expect(part.type != PartType::ToolCall || Json::parse(part.content.bytes()), "a command's arguments are JSON");
    // The others start programs or write files.
    if (QStringList{"read", "glob", "list", "restore"}.contains(part.toolName))
        expect(!runTool(part.toolName, part.content.bytes(), {smallWorkspace()}).text.isEmpty(),
               "a tool always answers");
    return true;
}

void checkTyped(const QString& line)
{
    accepted(serverRunning("name", line));
    accepted(parseNumberList(line, "--sizes", 1, 1e6));
    accepted(parseLifetimes(line));
    accepted(parsePriceChange(line));
    parsePlace(line);
    expect(!tabbedField(line).contains(u'\t') && !csvField(line).startsWith(u'='),
           "a cell is one cell, and no formula");
    const WordingIn chinese(Language::Chinese);
    shownText(line);
    shownLabel(line);
}

void checkPlaces(const QByteArray& bytes, const QString& text, const QString& command)
{
    for (const Citation& citation : findCitations(text, smallWorkspace().files())) {
        expect(citation.start >= 0 && citation.start + citation.length <= text.size(), "a citation lies in its text");
        expect(citation.place.lineCount() >= 0, "a citation's lines are in order");
    }
    const Block call{BlockKind::ToolCall,
                     Content::text(Json::object({{"command", command}, {"file_path", "a.txt"}}).dump()),
                     {.toolName = bytes.size() % 2 == 0 ? QString("Bash") : QString("Read")}};
    for (const FileSpan& span : filesShown(call, bytes))
        expect(span.firstLine >= 0 && span.lineCount() >= 0, "the lines that a result shows are in order");
    for (const FileSpan& span : linesShownIn(bytes, command, {}, smallWorkspace()))
        expect(smallWorkspace().find(span.path), "a terminal shows only the workspace's files");
    expect(savedNoteIn(bytes).value_or(SavedNote()).bytes.value_or(0) >= 0, "a saved output's size is not negative");
    for (const auto split : {splitPrompt, splitResult}) {
        QByteArray joined;
        for (const TextSpan& span : split(bytes))
            joined += span.text;
        expect(joined == bytes, "spans join to their text");
    }
    for (const QString& line : text.split(u'\n'))
        explorer::frameIn(line);
}

void checkSecrets(const QByteArray& bytes)
{
    qsizetype end = 0;
    for (const SecretSpan& span : findSecrets(bytes)) {
        expect(span.start >= end && span.start + span.length <= bytes.size(), "secrets are in order, and apart");
        end = span.start + span.length;
    }
    Masker masker("/home/me");
    masker.learn(bytes);
    masker.masked(bytes);
}

void checkCompression(const QString& text)
{
    const Meter meter({});
    const std::vector<SourceText> sources{{"S-01", "input", text}};
    const std::vector<EvidenceCard> cards = parseCards(text);
    expect(std::ranges::none_of(cards, &EvidenceCard::isChecked), "no reply can mark a card as checked");
    const QString block = cardsText({.sources = sources}, cards, WrittenBy::Model, meter);
    expect(std::ranges::none_of(cardsIn(block), &EvidenceCard::isChecked), "nor by way of the block's text");
    withCardChecked(text, 0, true);
    lossBetween(sources, truncateText(text, 40, meter, "S-01"));
}

bool runReplies(const QByteArray& input)
{
    const QString text = QString::fromUtf8(input);
    const QByteArray bytes = text.toUtf8();
    const QString line = text.section(u'\n', 0, 0);
    checkTyped(line);
    checkPlaces(bytes, text, line.section(u' ', 1));
    checkSecrets(bytes);
    checkCompression(text);
    for (const explorer::Clue& clue : explorer::cluesOf({text}).terms)
        expect(clue.expression().isValid(), "a clue is a valid pattern");
    for (const ComparedLine& changed :
         diffTexts(bytes, QByteArray(bytes).remove(bytes.size() / 3, 20).replace('1', '2'), 40))
        expect(changed.changeStart >= 0 && changed.changeStart + changed.changeLength <= changed.text.size(),
               "a change lies in its line");
    return checkCommand(line);
}

} // namespace

Target repliesTarget()
{
    return {"replies", {"core/compress", "core/capture/transcript", "core/models/human", "core/tools"}, runReplies};
}

} // namespace workset::fuzz
