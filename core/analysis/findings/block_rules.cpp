#include "core/analysis/findings/rules.h"

#include "core/base/language.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>
#include <map>

namespace workset {
namespace {

/// A call may name a tool with or without its namespace.
QString bareToolName(const Block& block)
{
    return block.origin.toolName.section(u'.', -1);
}

QSet<QString> calledTools(const FindingSearch& search)
{
    QSet<QString> names;
    const auto take = [&](const Block& block) {
        if (block.kind == BlockKind::ToolCall)
            names.insert(bareToolName(block));
    };
    for (const BlockStay& stay : search.stays())
        take(search.blockOf(stay));
    for (const CallId call : search.calls()) {
        for (const BlockId block : search.trace().calls[call].reply)
            take(search.trace().blocks[block]);
    }
    return names;
}

/// A pointer can be judged by a preview, or by naming what it stands for.
bool isVague(const Trace& trace, const Block& pointer)
{
    constexpr qsizetype previewBytes = 400;
    constexpr qsizetype previewWords = 25;
    constexpr qsizetype titleLength = 24;
    static const QRegularExpression word(R"(\p{Han}|[^\s\p{Han}]+)");
    if (pointer.content.type() != ContentType::Text || pointer.content.bytes().size() > previewBytes)
        return false;
    const QString text = QString::fromUtf8(pointer.content.bytes());
    const MaterialId material = pointer.origin.material;
    // The pointer quotes the title as it is stored.
    const WordingIn english(Language::English);
    if (material && text.contains(titleOf(trace.blocks[trace.materials[material].block]).left(titleLength)))
        return false;
    qsizetype words = 0;
    for (QRegularExpressionMatchIterator match = word.globalMatch(text); match.hasNext(); match.next())
        ++words;
    return words < previewWords;
}

} // namespace

void findUnusedTools(FindingSearch& search)
{
    constexpr int leastCalls = 3;
    constexpr Tokens leastTokens = 1000;
    struct Idle {
        FindingEvidence place;
        Tokens carried = 0;
        std::optional<Dollars> cost = 0.0;
    };
    const QSet<QString> called = calledTools(search);
    std::map<QString, Idle> idle;
    for (const BlockStay& stay : search.stays()) {
        const Block& block = search.blockOf(stay);
        if (block.kind != BlockKind::Tools || block.origin.toolName.isEmpty() || called.contains(bareToolName(block)))
            continue;
        Idle& tool =
            idle.try_emplace(block.origin.toolName, Idle{{stay.entered, stay.block, 0, stay.tokens, 0}}).first->second;
        tool.place.calls += stay.calls;
        // The first block also bears the request's framing, which dropping the tool would not save.
        const Tokens own = std::min(stay.tokens, search.snapshot().meterOf(stay.entered).of(block));
        tool.place.tokens = std::min(tool.place.tokens, own);
        tool.carried += own * stay.calls;
        const double share = double(own) / double(std::max<Tokens>(1, stay.tokens));
        tool.cost = tool.cost && stay.cost ? std::optional(*tool.cost + *stay.cost * share) : std::nullopt;
    }
    std::erase_if(idle, [&](const auto& entry) { return entry.second.place.calls < leastCalls; });
    Tokens perCall = 0;
    for (const auto& [name, tool] : idle)
        perCall += tool.place.tokens;
    if (perCall < leastTokens)
        return;
    for (const auto& [name, tool] : idle) {
        search.findingFor(FindingRule::UnusedTools)
            .add(tool.place, tool.carried, tool.cost, search.snapshot().figures[tool.place.call].sizeBasis);
    }
}

void findHeavyBlocks(FindingSearch& search)
{
    constexpr Tokens largeResult = 4000;
    constexpr int manyCalls = 5;
    constexpr Tokens largeInstructions = 3000;
    for (const BlockStay& stay : search.stays()) {
        const Block& block = search.blockOf(stay);
        if (block.kind == BlockKind::Result && stay.tokens >= largeResult && stay.calls >= manyCalls)
            search.blame(FindingRule::LargeResult, block.origin.toolName, stay);
        const bool isFile = block.why.rule != Rule::HarnessReminder && block.why.rule != Rule::HarnessSkill;
        if (block.kind == BlockKind::Instructions && isFile && stay.tokens >= largeInstructions)
            search.blame(FindingRule::BloatedInstructions, block.origin.label, stay);
    }
}

void findVaguePointers(FindingSearch& search)
{
    for (const BlockStay& stay : search.stays()) {
        const Block& block = search.blockOf(stay);
        const bool isBareOnPurpose = search.trace().source == TraceSource::Run && block.why.rule == Rule::Masked;
        if (block.kind == BlockKind::Pointer && !isBareOnPurpose && isVague(search.trace(), block))
            search.blame(FindingRule::VaguePointer, {}, stay);
    }
}

void findLikelySecrets(FindingSearch& search)
{
    QSet<Digest> scanned;
    const auto scan = [&](CallId call, BlockId id) {
        const Content& content = search.trace().blocks[id].content;
        if (content.type() != ContentType::Text || scanned.contains(content.digest()))
            return;
        scanned.insert(content.digest());
        const QByteArray& text = content.bytes();
        const std::vector<SecretSpan> secrets = findSecrets(text);
        if (secrets.empty())
            return;
        // A block that is rewritten on every call holds the same secret each time.
        const SecretSpan& first = secrets.front();
        const Digest secret = digestOf(QByteArrayView(text).sliced(first.start, first.length));
        const int line = 1 + int(std::count(text.begin(), text.begin() + first.start, '\n'));
        search.note(FindingRule::LikelySecret, QString::number(secret.low), {call, id, line}, 0, Basis::Counted)
            .secret = first.kind;
    };
    for (const CallId call : search.calls()) {
        for (const Slot& slot : search.trace().calls[call].window.tail)
            scan(call, slot.block);
    }
}

} // namespace workset
