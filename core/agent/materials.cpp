#include "core/agent/materials.h"

#include "core/compress/source.h"

#include <QHash>
#include <QSet>

namespace workset {
namespace {

/// Equal for reads of one file, and for other tool calls with equal arguments. It refers into the trace.
struct ShownSource {
    QStringView tool;
    QStringView path;
    Digest arguments;

    bool isFile() const { return !path.isNull(); }
    bool operator==(const ShownSource&) const = default;
    friend size_t qHash(const ShownSource& source, size_t seed = 0)
    {
        return qHashMulti(seed, source.path, source.arguments);
    }
};

/// A result that shows a source as it was at one time.
struct SourceReading {
    BlockId block;
    CallId call;
};

void forEachReading(const Trace& trace, const History::Turn& turn, const auto& visit)
{
    for (const History::Item& item : turn.reply) {
        const Block& call = trace.blocks[item.original];
        const History::Item* result = call.kind == BlockKind::ToolCall ? turn.resultOf(trace, item) : nullptr;
        if (!result)
            continue;
        const Block& block = trace.blocks[result->original];
        if (block.kind != BlockKind::Result || block.isError || block.why.rule == Rule::ReadBack)
            continue;
        const QString& tool = call.origin.toolName;
        const bool isOfFile = tool == u"read" && block.origin.files.size() == 1;
        visit(isOfFile ? ShownSource{tool, block.origin.files.front().path}
                       : ShownSource{tool, {}, call.content.digest()},
              SourceReading{result->original, turn.call});
    }
}

/// All the readings of each source that one of `blocks` shows, oldest first.
QHash<ShownSource, std::vector<SourceReading>> readingsBeside(const Trace& trace, const History& history,
                                                              const QSet<BlockId>& blocks)
{
    QHash<ShownSource, std::vector<SourceReading>> readings;
    for (const History::Turn& turn : history.turns) {
        if (std::ranges::none_of(turn.input, [&](const History::Item& item) { return blocks.contains(item.original); }))
            continue;
        forEachReading(trace, turn, [&](const ShownSource& source, const SourceReading& reading) {
            if (blocks.contains(reading.block))
                readings.insert(source, {});
        });
    }
    if (readings.isEmpty())
        return readings;
    for (const History::Turn& turn : history.turns) {
        forEachReading(trace, turn, [&](const ShownSource& source, const SourceReading& reading) {
            if (const auto known = readings.find(source); known != readings.end())
                known->push_back(reading);
        });
    }
    return readings;
}

/// What has been seen of a source's newest version. Reads of different parts agree unless their lines or the file's
/// length differ.
class SeenVersion {
public:
    int number() const { return m_number; }

    void add(const Block& block, bool isOfFile)
    {
        QHash<int, size_t> parts;
        if (isOfFile) {
            for (const SourceLine& line : linesOf(sourceOf(block))) {
                if (!line.path.isEmpty())
                    parts.insert(line.line, qHash(line.text));
            }
        }
        parts.insert(0, isOfFile ? size_t(block.origin.files.front().totalLines) : qHash(block.content.digest()));
        for (auto part = parts.cbegin(); part != parts.cend(); ++part) {
            if (m_parts.value(part.key(), *part) != *part) {
                m_parts.clear();
                ++m_number;
            }
        }
        m_parts.insert(parts);
    }

private:
    int m_number = 1;
    /// Hashes by line. At 0 is the file's length, or the hash of a whole result.
    QHash<int, size_t> m_parts;
};

/// Brings up to date the materials of every source that one of `blocks` shows.
void updateVersions(Journal& journal, AgentId agent, const QSet<BlockId>& blocks)
{
    const Trace& trace = journal.trace();
    const auto isKept = [&](const SourceReading& reading) { return bool(trace.materialOf(reading.block)); };
    const auto bySource = readingsBeside(trace, journal.history(agent), blocks);
    for (const auto& [source, readings] : bySource.asKeyValueRange()) {
        if (std::ranges::none_of(readings, isKept))
            continue;
        SeenVersion seen;
        std::vector<MaterialId> kept;
        for (const SourceReading& reading : readings) {
            if (readings.size() > 1)
                seen.add(trace.blocks[reading.block], source.isFile());
            if (const MaterialId id = trace.materialOf(reading.block)) {
                journal.recorder().edit(id).version = seen.number();
                journal.recorder().edit(id).time = trace.calls[reading.call].times.ended;
                kept.push_back(id);
            }
        }
        for (const MaterialId id : kept) {
            if (trace.materials[id].version < seen.number())
                journal.recorder().edit(id).status = MaterialStatus::Superseded;
        }
    }
}

} // namespace

void keepAsMaterials(Journal& journal, AgentId agent, std::span<const BlockId> blocks)
{
    for (const BlockId block : blocks)
        journal.recorder().materialFor(block, agent);
    updateVersions(journal, agent, {blocks.begin(), blocks.end()});
}

MaterialId keepAsMaterial(Journal& journal, AgentId agent, BlockId block)
{
    keepAsMaterials(journal, agent, std::array{block});
    return journal.recorder().materialFor(block, agent);
}

void noticeRereads(Journal& journal, AgentId agent)
{
    if (journal.trace().materials.empty())
        return;
    const History history = journal.history(agent);
    QSet<BlockId> latest;
    for (const History::Item& item : history.turns.back().input)
        latest.insert(item.original);
    updateVersions(journal, agent, latest);
}

} // namespace workset
