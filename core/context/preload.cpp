#include "core/context/preload.h"

#include <QSet>

namespace workset {
namespace {

/// Text hardly ever packs tighter, so a file this much larger than the room is passed over unread.
constexpr qint64 mostBytesPerToken = 16;
constexpr qint64 bytesPerRead = 2'000'000;
/// Less than any file's tag alone.
constexpr Tokens leastUsefulRoom = 8;

const FileEntry* instructionFile(const AssemblyInput& input)
{
    if (input.strategy.preload.hierarchy)
        return nullptr;
    for (const QString& name : input.strategy.preload.instructions) {
        const auto file = std::ranges::find(input.workspace.files, name, &FileEntry::path);
        if (file != input.workspace.files.end())
            return &*file;
    }
    return nullptr;
}

bool isKept(const History::Item& item)
{
    return !item.removed && (item.pinned || item.shown != item.original);
}

class Packer {
public:
    Packer(const AssemblyInput& input, Tokens room)
        : m_input(input), m_room(room), m_result{.room = std::max<Tokens>(0, room)}
    {}

    void offer(BlockKind kind, const FileEntry& file, Rule why, bool mayEnter = true)
    {
        const History::StandingKey key(kind, file.path);
        if (followsEdit(key))
            return;
        if (!mayEnter || m_room < leastUsefulRoom || file.bytes > m_room * mostBytesPerToken)
            return m_result.didNotFit.append(file.path);
        const auto read = m_input.workspace.read.find(key);
        if (read == m_input.workspace.read.end()) {
            if (m_neededBytes < bytesPerRead)
                m_result.needed.push_back(key);
            m_neededBytes += file.bytes + 100;
            return;
        }
        if (!read->second)
            return m_result.unreadable.append(file.path);
        Block block = *read->second;
        block.why = {why};
        pack(std::move(block));
    }

    void offer(const std::vector<Block>& supplied)
    {
        for (const Block& block : supplied) {
            if (!followsEdit({block.kind, block.origin.label}))
                pack(block);
        }
    }

    void keep(const History::Item& item)
    {
        if (!m_kept.contains(item.original))
            m_result.blocks.push_back(
                {.block = item.shown, .tokens = m_input.meter.of(m_input.trace.blocks[item.shown])});
        m_kept.insert(item.original);
    }

    Preloaded finish(BlockKind kind) &&
    {
        for (const auto& [key, item] : m_input.history.standing) {
            if (key.first == kind && isKept(item))
                keep(item);
        }
        return std::move(m_result);
    }

private:
    /// Whether the user has settled what becomes of it.
    bool followsEdit(const History::StandingKey& key)
    {
        const auto edit = m_input.history.standing.find(key);
        if (edit == m_input.history.standing.end())
            return false;
        if (isKept(edit->second))
            keep(edit->second);
        return isKept(edit->second) || edit->second.removed;
    }

    void pack(Block block)
    {
        const Tokens tokens = m_input.meter.of(block);
        if (tokens > m_room)
            return m_result.didNotFit.append(block.origin.label);
        m_room -= tokens;
        m_result.blocks.push_back({.block = std::move(block), .tokens = tokens});
    }

    const AssemblyInput& m_input;
    Tokens m_room;
    qint64 m_neededBytes = 0;
    QSet<BlockId> m_kept;
    Preloaded m_result;
};

Rule preloadRule(const AssemblyInput& input)
{
    return input.strategy.preload.files == FilePreload::ByPath ? Rule::PreloadByPath : Rule::PreloadBySize;
}

/// With `only` empty, any file may enter.
Preloaded packFiles(const AssemblyInput& input, Tokens room, const QSet<QString>& only)
{
    const FilePreload order = input.strategy.preload.files;
    QSet<QString> instructions;
    if (const FileEntry* file = instructionFile(input))
        instructions.insert(input.workspace.links.value(file->path, file->path));
    for (const Block& block : input.supplies.instructions)
        instructions.insert(input.workspace.links.value(block.origin.label, block.origin.label));
    std::vector<const FileEntry*> files;
    for (const FileEntry& file : order == FilePreload::None ? std::span<const FileEntry>() : input.workspace.files) {
        // A link only repeats another file.
        if (!instructions.contains(file.path) && !input.workspace.links.contains(file.path))
            files.push_back(&file);
    }
    if (order == FilePreload::SmallestFirst)
        std::ranges::stable_sort(files, {}, &FileEntry::bytes);

    Packer packer(input, room);
    packer.offer(input.supplies.preload);
    for (const FileEntry* file : files)
        packer.offer(BlockKind::Preload, *file, preloadRule(input), only.isEmpty() || only.contains(file->path));
    return std::move(packer).finish(BlockKind::Preload);
}

} // namespace

Preloaded preloadInstructions(const AssemblyInput& input, Tokens room)
{
    Packer packer(input, room);
    if (const FileEntry* file = instructionFile(input))
        packer.offer(BlockKind::Instructions, *file, Rule::InstructionFile);
    packer.offer(input.supplies.instructions);
    return std::move(packer).finish(BlockKind::Instructions);
}

Tokens keptPreloadTokens(const AssemblyInput& input)
{
    Tokens tokens = 0;
    for (const PlannedBlock& kept : Packer(input, 0).finish(BlockKind::Preload).blocks)
        tokens += kept.tokens;
    return tokens;
}

Preloaded preloadFiles(const AssemblyInput& input, Tokens room)
{
    return packFiles(input, room, {});
}

std::optional<Preloaded> preloadAsBefore(const AssemblyInput& input, Tokens room)
{
    const Trace& trace = input.trace;
    const CallId last = input.history.turns.back().call;
    const auto isByUser = [&](EntryId id) { return actorOf(trace.history[id].why.rule) == Actor::User; };
    if (!last || !trace.calls[last].listing || std::ranges::any_of(input.history.recentChanges, isByUser) ||
        trace.documents[trace.calls[last].profile] != documentOf(input.profile) ||
        !std::ranges::equal(trace.listings[trace.calls[last].listing].files, input.workspace.files))
        return std::nullopt;
    QSet<QString> chosen;
    for (const Slot& slot : trace.windowOf(last)) {
        if (const Block& block = trace.blocks[slot.block]; block.why.rule == preloadRule(input))
            chosen.insert(block.origin.label);
    }
    if (chosen.isEmpty())
        return std::nullopt;
    Preloaded files = packFiles(input, room, chosen);
    if (std::ranges::any_of(files.didNotFit, [&](const QString& path) { return chosen.contains(path); }))
        return std::nullopt;
    return files;
}

} // namespace workset
