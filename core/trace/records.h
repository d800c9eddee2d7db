#pragma once

#include "core/base/fields.h"
#include "core/trace/trace.h"

// The rows of a .workset file, field by field. These keys are the file format: add freely, never rename or remove.
namespace workset {

/// Keeps sums and products of stored counts far from overflow.
constexpr Range storedCount{0, 1e12};
constexpr Range storedLine{0, 2e9};
constexpr Range storedTime{-1e15, 1e15};

void forEachTable(auto& trace, auto&& visit)
{
    visit("agents", &Trace::agents, trace.agents);
    visit("blocks", &Trace::blocks, trace.blocks);
    visit("bookmarks", &Trace::bookmarks, trace.bookmarks);
    visit("branches", &Trace::branches, trace.branches);
    visit("calls", &Trace::calls, trace.calls);
    visit("documents", &Trace::documents, trace.documents);
    visit("events", &Trace::events, trace.events);
    visit("history", &Trace::history, trace.history);
    visit("listings", &Trace::listings, trace.listings);
    visit("materials", &Trace::materials, trace.materials);
    visit("recordings", &Trace::recordings, trace.recordings);
    visit("wire_chunks", &Trace::wireChunks, trace.wireChunks);
}

/// What `meta` keeps as "rows". SQLite would not notice that the last rows of a table are gone.
inline Json rowCountsOf(const Trace& trace, qint64 contents)
{
    Json counts = Json::object({{"contents", contents}});
    forEachTable(trace, [&](const char* name, auto, const auto& table) { counts.set(name, table.size()); });
    return counts;
}

void fields(auto& f, Reason& reason)
{
    f("rule", reason.rule);
    f("with", reason.arguments);
}

void fields(auto& f, FileSpan& span)
{
    f("path", span.path);
    f("first", span.firstLine, storedLine);
    f("last", span.lastLine, storedLine);
    f("of", span.totalLines, storedLine);
}

void fields(auto& f, FileEntry& file)
{
    f("path", file.path);
    f("bytes", file.bytes);
    f("modified", file.modified);
}

void fields(auto& f, RankedCandidate& candidate)
{
    f("place", candidate.place);
    f("name", candidate.name);
    f("score", candidate.score);
    f("made_the_cut", candidate.madeTheCut);
    f("step", candidate.step, storedLine);
}

void fields(auto& f, Retrieval& retrieval)
{
    f("query", retrieval.query);
    f("method", retrieval.method);
    f("candidates", retrieval.candidates);
    f("considered", retrieval.considered, storedCount);
    f("caveat", retrieval.caveat);
}

void fields(auto& f, Block& block)
{
    f("kind", block.kind, required);
    f("content", block.content);
    f("label", block.origin.label);
    f("files", block.origin.files);
    f("tool_call_id", block.origin.toolCallId);
    f("tool", block.origin.toolName);
    f("material", block.origin.material);
    f("subagent", block.origin.subagent);
    f("why", block.why);
    f("is_error", block.isError);
    f("echo", block.echo);
    f("retrieval", block.retrieval);
}

void fields(auto& f, PlacedMark& placed)
{
    f("slot", placed.slot, storedLine);
    f("ttl_seconds", placed.mark.ttlSeconds, storedLine);
}

void fields(auto& f, Parameter& parameter)
{
    f("name", parameter.name);
    f("value", parameter.value);
}

void fields(auto& f, Decision& decision)
{
    f("why", decision.why);
    f("block", decision.block);
    f("replacement", decision.replacement);
    f("detail", decision.detail);
}

void fields(auto& f, ChunkRun& run)
{
    f("first", run.first, required);
    f("count", run.count, storedLine);
}

void fields(auto& f, Usage& usage)
{
    f("fresh", usage.fresh, storedCount);
    f("cache_write", usage.cacheWrite, storedCount);
    f("cache_write_long", usage.cacheWriteLong, storedCount);
    f("cache_read", usage.cacheRead, storedCount);
    f("output", usage.output, storedCount);
    f("reasoning", usage.reasoning, storedCount);
}

void fields(auto& f, Call& call)
{
    f("parent", call.parent);
    f("branch", call.branch, required);
    f("agent", call.agent, required);
    f("role", call.role);
    f("purpose", call.purpose);
    f("status", call.status);
    f("opens_conversation", call.opensConversation);
    f("follows_compaction", call.followsCompaction);
    f("model", call.model);
    f("endpoint", call.endpoint);
    f("billed", call.billed);
    f("cache_scope", call.cacheScope);
    f("profile", call.profile, required);
    f("strategy", call.strategy);
    f("listing", call.listing);
    f("history", call.history);
    f("base", call.window.base);
    f("keep", call.window.keep, Range{0, 1e6});
    f("tail", call.window.tail);
    f("marks", call.marks);
    f("parameters", call.parameters);
    f("max_output", call.maxOutputTokens, storedCount);
    f("decisions", call.decisions);
    f("wire_base", call.wire.base);
    f("wire_keep", call.wire.keep, Range{0, 1e6});
    f("wire", call.wire.tail);
    f("reply", call.reply);
    f("finish", call.finish);
    f("error", call.error);
    f("reported", call.reported);
    f("reported_window", call.reportedWindow, storedCount);
    f("started", call.times.started, storedTime);
    f("first_byte", call.times.firstByte, storedTime);
    f("ended", call.times.ended, storedTime);
    f("simulated_clock", call.times.simulated);
    f("assumed_input", call.assumed.input, storedCount);
    f("assumed_output", call.assumed.output, storedCount);
    f("assumed_cached", call.assumed.cached, storedCount);
}

void fields(auto& f, Agent& agent)
{
    f("name", agent.name);
    f("parent", agent.parent);
    f("spawned_in", agent.spawnedIn);
    f("spawned_by", agent.spawnedBy);
    f("model", agent.model);
    f("strategy", agent.strategy);
    f("single_call", agent.isSingleCall);
}

void fields(auto& f, Branch& branch)
{
    f("parent", branch.parent);
    f("forked_at", branch.forkedAt);
}

void fields(auto& f, Material& material)
{
    f("key", material.key);
    f("block", material.block, required);
    f("status", material.status);
    f("source", material.source);
    f("time", material.time, storedTime);
    f("version", material.version, Range{1, 2e9});
    f("agent", material.agent);
}

void fields(auto& f, Entry& entry)
{
    f("kind", entry.kind, required);
    f("block", entry.block);
    f("replacement", entry.replacement);
    f("undone", entry.undone);
    f("call", entry.call);
    f("why", entry.why);
    f("parent", entry.parent);
    f("branch", entry.branch, required);
    f("agent", entry.agent, required);
    f("through", entry.through);
}

void fields(auto& f, Event& event)
{
    f("kind", event.kind, required);
    f("why", event.why);
    f("branch", event.branch, required);
    f("after_call", event.afterCall);
    f("after_entry", event.afterEntry);
    f("cost_usd", event.cost, storedCount);
    f("unpriced_tokens", event.unpricedTokens, storedCount);
}

void fields(auto& f, Document& document)
{
    f("name", document.name);
    f("json", document.json);
}

void fields(auto& f, WorkspaceListing& listing)
{
    f("source", listing.source);
    f("include", listing.include);
    f("exclude", listing.exclude);
    f("files", listing.files);
}

void fields(auto& f, Bookmark& bookmark)
{
    f("path", bookmark.path);
    f("line", bookmark.line, storedLine);
    f("text", bookmark.text);
    f("note", bookmark.note);
    f("removed", bookmark.removed);
}

void fields(auto& f, Recording& recording)
{
    f("harness", recording.harness);
    f("version", recording.version);
    f("session", recording.session);
    f("folder", recording.folder);
}

void fields(auto& f, WireChunk& chunk)
{
    f("bytes", chunk.bytes);
}

} // namespace workset
