#include "core/capture/import/claude_code_history.h"

#include "core/wire/codec.h"

#include <algorithm>

namespace workset {
namespace {

Role roleOfClaudeRow(const ClaudeRow& row)
{
    return row.kind == ClaudeRow::Kind::Reply    ? Role::Assistant
           : row.kind == ClaudeRow::Kind::System ? Role::System
                                                 : Role::User;
}

/// Rows from one reply up to the next, as at most one message of each role.
void appendClaudeRound(std::vector<ClaudeMessage>& messages, std::vector<const ClaudeRow*> rows)
{
    std::ranges::stable_sort(rows, {}, [](const ClaudeRow* row) {
        return row->nature == MessageNature::Summary ? ClaudeRow::Kind::Result : row->kind;
    });
    const size_t before = messages.size();
    for (const ClaudeRow* row : rows) {
        const Role role = roleOfClaudeRow(*row);
        if (messages.size() == before || messages.back().role != role)
            messages.push_back({.role = role});
        ClaudeMessage& message = messages.back();
        if (role == Role::Assistant && !message.pieces.empty())
            mergeClaudeReply(message.pieces.back().message.parts, row->parts);
        else
            message.pieces.push_back({.message = {role, row->parts}, .nature = row->nature, .label = row->label});
        message.blocks = role == Role::System ? 1 : message.blocks + std::ssize(row->parts);
    }
}

} // namespace

std::vector<Part> claudeParts(const Json& content)
{
    Json message;
    message.set("content", content);
    Json messages;
    messages.append(std::move(message));
    Json body;
    body.set("messages", std::move(messages));
    Result<DecodedRequest> decoded = codecFor(Api::Anthropic).decodeRequest(body);
    std::vector<Part> parts = std::move(decoded->request.messages.front().parts);
    std::erase_if(parts, [](const Part& part) { return part.type == PartType::Content && part.content.isEmpty(); });
    return parts;
}

void mergeClaudeReply(std::vector<Part>& reply, const std::vector<Part>& more)
{
    for (const Part& part : more) {
        const auto earlier = std::ranges::find_if(reply, [&](const Part& other) {
            if (other.type != part.type || other.toolCallId != part.toolCallId)
                return false;
            const bool grows = &other == &reply.back() && part.content.bytes().startsWith(other.content.bytes());
            return !part.toolCallId.isEmpty() || other == part || (grows && other.echo == part.echo);
        });
        if (earlier == reply.end())
            reply.push_back(part);
        else
            *earlier = part;
    }
}

ClaudeStepId ClaudeHistory::add(const QString& thread, const Json& record, ClaudeRow row)
{
    const QString uuid = record["uuid"].string();
    if (!uuid.isEmpty()) {
        const Digest link = digestOf(record["uuid"].utf8() + ' ' + record["parentUuid"].utf8());
        const Place known = m_places.value(uuid);
        if (known.isKept || m_links.contains(link))
            return m_threads[thread].tip = m_rows[known.latest].step;
        m_links.insert(link);
    }
    const bool isAnchor = row.nature == MessageNature::Summary || uuid == m_threads[thread].anchor;
    const ClaudeStepId parent = parentFor(thread, record, row);
    const RowId placed = place(thread, parent, uuid, std::move(row));
    const ClaudeStepId step = m_rows[placed].step;
    if (isAnchor)
        restoreKept(thread, placed);
    return step;
}

ClaudeStepId ClaudeHistory::parentFor(const QString& thread, const Json& record, const ClaudeRow& row) const
{
    if (const RowId parent = m_places.value(record["parentUuid"].string()).latest)
        return m_rows[parent].step;
    // Going back to the first prompt leaves nothing before it.
    const bool startsOver = row.opensTurn && row.nature != MessageNature::Summary && record.contains("uuid") &&
                            record.contains("parentUuid") && record["parentUuid"].isNull();
    return startsOver ? ClaudeStepId() : m_threads.value(thread).tip;
}

ClaudeHistory::RowId ClaudeHistory::place(const QString& thread, ClaudeStepId parent, const QString& uuid,
                                          ClaudeRow row)
{
    const auto isOpen = [&](ClaudeStepId step) {
        return step && m_steps[step].thread == thread && !m_steps[step].isAnswered;
    };
    const bool isReply = row.kind == ClaudeRow::Kind::Reply;
    ClaudeStepId& tip = m_threads[thread].tip;
    if (isReply && isOpen(tip) && m_steps[tip].replyId == row.replyId)
        parent = tip;
    const bool joins = isOpen(parent) && (isReply ? m_steps[parent].replyId == row.replyId : !row.opensTurn);
    for (ClaudeStepId before = parent; isReply && !joins && isOpen(before); before = parentOf(before))
        m_steps.edit(before).isAnswered = true;
    tip = joins ? parent : m_steps.append({.parent = parent, .thread = thread, .replyId = row.replyId});

    Step& step = m_steps.edit(tip);
    step.end = std::max(step.end, row.time);
    step.rows.push_back(m_rows.append({std::move(row), uuid, tip}));
    if (!uuid.isEmpty()) {
        Place& known = m_places[uuid];
        known = {.first = known.first ? known.first : tip, .latest = m_rows.lastId()};
    }
    return m_rows.lastId();
}

void ClaudeHistory::compact(const QString& thread, const Json& boundary)
{
    const Json metadata = boundary["compactMetadata"];
    const Json kept = metadata[metadata.contains("preservedMessages") ? "preservedMessages" : "preservedSegment"];
    m_threads[thread] = {.kept = keptRows(thread, metadata), .anchor = kept["anchorUuid"].string()};
    const QString uuid = boundary["uuid"].string();
    const RowId placed = place(thread, {}, uuid, {});
    if (!uuid.isEmpty() && uuid == m_threads[thread].anchor)
        restoreKept(thread, placed);
}

std::vector<ClaudeHistory::RowId> ClaudeHistory::keptRows(const QString& thread, const Json& metadata) const
{
    const auto rowOf = [&](const Json& uuid) { return m_places.value(uuid.string()).latest; };
    std::vector<RowId> kept;
    for (const Json& uuid : metadata["preservedMessages"]["uuids"].items()) {
        if (const RowId row = rowOf(uuid))
            kept.push_back(row);
    }
    const RowId head = rowOf(metadata["preservedSegment"]["headUuid"]);
    const RowId tail = rowOf(metadata["preservedSegment"]["tailUuid"]);
    if (!kept.empty() || !tail)
        return kept;
    for (RowId row = head ? head : tail; row <= tail; ++row.value) {
        if (threadOf(m_rows[row].step) == thread)
            kept.push_back(row);
    }
    return kept;
}

void ClaudeHistory::restoreKept(const QString& thread, RowId anchor)
{
    const std::vector<RowId> kept = std::exchange(m_threads[thread].kept, {});
    for (const RowId id : kept) {
        PlacedRow copy = m_rows[id];
        copy.row.time = m_rows[anchor].row.time;
        place(thread, m_threads[thread].tip, copy.uuid, std::move(copy.row));
        if (!copy.uuid.isEmpty())
            m_places[copy.uuid].isKept = true;
    }
    m_rows.edit(anchor).step = m_threads[thread].tip;
}

ClaudeHistory::Stretch ClaudeHistory::stretchTo(ClaudeStepId last,
                                                const std::function<bool(ClaudeStepId)>& isKnown) const
{
    Stretch stretch{.start = last};
    std::vector<ClaudeStepId> path;
    for (; stretch.start && !isKnown(stretch.start); stretch.start = parentOf(stretch.start))
        path.push_back(stretch.start);
    std::ranges::reverse(path);
    std::vector<const ClaudeRow*> round;
    for (const ClaudeStepId id : path) {
        if (!m_steps[id].replyId.isEmpty())
            appendClaudeRound(stretch.messages, std::exchange(round, {}));
        for (const RowId row : m_steps[id].rows) {
            if (!m_rows[row].row.parts.empty())
                round.push_back(&m_rows[row].row);
        }
    }
    appendClaudeRound(stretch.messages, std::move(round));
    return stretch;
}

} // namespace workset
