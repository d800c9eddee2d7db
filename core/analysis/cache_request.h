#pragma once

#include "core/trace/trace.h"

#include <QHash>

#include <span>

namespace workset {

enum class Section : quint8 { Tools, System, Messages };

/// One tool definition or message part, as cache rules see it.
struct CachePart {
    Content content;
    /// With its framing.
    Tokens tokens = 0;
    Section section = Section::Messages;
    Role role = Role::User;
    PartType type = PartType::Content;
    bool opensMessage = true;
    /// Stands for whatever else is sent with it: tool name, call id, error flag.
    quint64 attributes = 0;
    std::optional<CacheMark> mark;
    /// One past its last slot in the window.
    size_t slotEnd = 0;
};

struct CacheRequest {
    /// Only requests of one scope (model and account) share entries.
    QString scope;
    std::vector<CachePart> parts;
    /// Digests of the settings that void the entries from the system section on, and from the messages on.
    quint64 systemSettings = 0;
    quint64 messageSettings = 0;
    /// Without times nothing expires.
    std::optional<Millis> started;
    /// When the reply began, from which moment other requests can read what this one wrote.
    std::optional<Millis> answered;
    std::vector<CachePart> reply;
};

/// A hash of everything up to and including the part, from that of what comes before it.
quint64 hashThrough(const CacheRequest& request, const CachePart& part, quint64 before);

/// Turns calls into cache requests. It remembers the parts that it has joined from spans.
class CacheRequestBuilder {
public:
    CacheRequest build(const Trace& trace, const Call& call, std::span<const Slot> window,
                       std::span<const Tokens> sizes);
    /// Builds the rest of a request that has the window's first parts, without marks. Gives the parts that it marked.
    std::vector<int> complete(CacheRequest& request, const Trace& trace, const Call& call, std::span<const Slot> window,
                              std::span<const Tokens> sizes);

private:
    Content joined(const Trace& trace, std::span<const Slot> spans);

    QHash<quint64, Content> m_joined;
};

/// The first setting that differs between two calls in a way that a prompt cache minds, or an empty string.
QString changedCacheSetting(const Call& before, const Call& after);

} // namespace workset
