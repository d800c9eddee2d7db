#include "ui/kit/glossary.h"

#include "core/base/tr.h"
#include "ui/kit/painting.h"

namespace workset {
namespace {

template <class Subject>
GlossarySection sectionOf(const QString& title, Subject first, Subject last)
{
    GlossarySection section{title, {}};
    for (int subject = int(first); subject <= int(last); ++subject)
        section.entries.push_back(entryOf(Subject(subject)));
    return section;
}

QString explanationOfKind(BlockKind kind)
{
    switch (kind) {
    case BlockKind::Tools:
        return Tr::tr("The name, description and parameters of a tool. They are sent with every call, used or not.");
    case BlockKind::System:
        return Tr::tr("The system prompt: what the application tells the model before anything else.");
    case BlockKind::Instructions:
        return Tr::tr("A project's own rules for the model, from a file such as CLAUDE.md or AGENTS.md.");
    case BlockKind::Preload:
        return Tr::tr(
            "Put in the window before the model asked for it: files, a listing, a repo map or retrieved chunks.");
    case BlockKind::User: return Tr::tr("The task, or a follow-up.");
    case BlockKind::Assistant: return Tr::tr("What the model said in an earlier call, sent back to it as history.");
    case BlockKind::Reasoning:
        return Tr::tr("The model's thinking in an earlier call. Some providers hand it back encrypted.");
    case BlockKind::ToolCall: return Tr::tr("The model's request to run a tool, with its arguments.");
    case BlockKind::Result: return Tr::tr("What a tool gave back, such as paths, search hits or lines of a file.");
    case BlockKind::Pointer:
        return Tr::tr(
            "A short note in place of text that was offloaded. It says what the text was and how to get it back.");
    case BlockKind::Summary:
        return Tr::tr("A shorter account of other text: a summary, evidence cards or a subagent's report.");
    case BlockKind::Unlogged:
        return Tr::tr(
            "Input that the provider reported but the log does not hold, often the system prompt and the tools.");
    }
    return {};
}

QString explanationOfBasis(Basis basis)
{
    switch (basis) {
    case Basis::Reported: return Tr::tr("The provider gave this figure in its reply.");
    case Basis::Counted: return Tr::tr("Workset counted this. Tokens are counted with the model's own vocabulary.");
    case Basis::Estimated:
        return Tr::tr(
            "Worked out indirectly, as from another model's vocabulary or from a list of prices, so it may be off.");
    case Basis::Simulated:
        return Tr::tr("From Workset's model of the provider's cache rules. No provider confirmed it.");
    }
    return {};
}

} // namespace

GlossaryEntry entryOf(Term term)
{
    switch (term) {
    case Term::Token:
        return {Tr::tr("Token"), Tr::tr("The unit in which a model reads and is billed: a word, or a part of one.")};
    case Term::Call:
        return {Tr::tr("Call"), Tr::tr("One request to the model, and its reply. A model remembers nothing, so each "
                                       "call sends the history again.")};
    case Term::Block:
        return {Tr::tr("Block"),
                Tr::tr("One piece of a request, such as a tool's definition, a file, a message or a tool's result.")};
    case Term::WorkingSet:
        return {Tr::tr("Working set"), Tr::tr("The blocks of one call: all that the model can see at that moment.")};
    case Term::Preview:
        return {Tr::tr("Next request"),
                Tr::tr("A preview of what the next call would send. It has not been sent, and is in no total.")};
    case Term::Framing:
        return {Tr::tr("Framing"), Tr::tr("The few tokens that a provider puts around each message. They are counted "
                                          "with the block that causes them.")};
    case Term::Strategy:
        return {
            Tr::tr("Strategy"),
            Tr::tr("The rules for what is preloaded, which tools are offered, and what leaves when the window fills.")};
    case Term::Profile:
        return {Tr::tr("Profile"),
                Tr::tr("A model's vocabulary, window, cache rules and prices. Workset counts and prices calls by it.")};
    case Term::Eager:
        return {
            Tr::tr("Eager loading"),
            Tr::tr(
                "Putting every file in the first request. It takes few calls, but the window grows with the project.")};
    case Term::JustInTime:
        return {
            Tr::tr("Just-in-time retrieval (JIT)"),
            Tr::tr(
                "Giving the model tools to fetch what it needs. The window stays small, but each step takes a call.")};
    case Term::Disclosure:
        return {Tr::tr("Progressive disclosure"), Tr::tr("Showing names first, then matching lines, then the text, so "
                                                         "that each cheap result points to the next.")};
    case Term::Window: return {Tr::tr("Window"), Tr::tr("The input of one call, in tokens.")};
    case Term::Admitted:
        return {Tr::tr("Admitted"),
                Tr::tr("Instructions, preloaded files, results, pointers and reports that entered the main "
                       "agent's window. Carrying a block counts once; reading it again counts again.")};
    case Term::Processed:
        return {Tr::tr("Processed"),
                Tr::tr("Input summed over all calls of all agents: fresh, written to the cache and read from it.")};
    case Term::Cost:
        return {Tr::tr("Cost"),
                Tr::tr("Processed input and output at the profile's prices. An offline run costs nothing; this "
                       "is what it would cost.")};
    case Term::PeakWindow: return {Tr::tr("Peak window"), Tr::tr("The input of the largest call, in tokens.")};
    case Term::WindowLimit:
        return {Tr::tr("Window limit"),
                Tr::tr("The most tokens that the model can take in one call. Text that fits is not always used well.")};
    case Term::CachePrefix:
        return {Tr::tr("Cache prefix"), Tr::tr("The start of a request that equals an earlier one, byte for byte. Only "
                                               "this can be read from the cache.")};
    case Term::CacheRead:
        return {Tr::tr("Cache read"), Tr::tr("Input that the provider still had from an earlier request. It usually "
                                             "costs a fraction of fresh input.")};
    case Term::CacheWrite:
        return {
            Tr::tr("Cache write"),
            Tr::tr("Input that the provider stored for later requests. Some charge more for it than for fresh input.")};
    case Term::Fresh:
        return {Tr::tr("Fresh input"),
                Tr::tr("Input that was neither read from the cache nor written to it, at the plain price.")};
    case Term::HitRate:
        return {Tr::tr("Hit rate"), Tr::tr("The share of processed input that was read from the cache.")};
    case Term::CacheMark:
        return {Tr::tr("Cache breakpoint"),
                Tr::tr("A mark in a request that asks the provider to cache everything before it.")};
    case Term::CacheBreak:
        return {
            Tr::tr("Cache break"),
            Tr::tr("Something early in the request changed, or the cache expired, so what follows is paid for again.")};
    case Term::CacheLoss:
        return {Tr::tr("Lost tokens"), Tr::tr("Tokens that had been cached but could not be read after a break. The "
                                              "extra cost is their price beyond that of a read.")};
    case Term::CacheLifetime:
        return {Tr::tr("Cache lifetime"),
                Tr::tr("How long the provider keeps a prefix that nobody reads, such as 5m or 1h.")};
    case Term::CacheMinimum:
        return {Tr::tr("Cache minimum"),
                Tr::tr("The fewest tokens that the provider will cache. A shorter prefix is always fresh input.")};
    case Term::Offloading:
        return {Tr::tr("Offloading"), Tr::tr("Moving text out of the window and leaving a pointer. Nothing is lost, "
                                             "but reading it back takes a call.")};
    case Term::OffloadBudget:
        return {Tr::tr("Offload budget"), Tr::tr("The tokens of results kept before old ones are offloaded.")};
    case Term::Material:
        return {Tr::tr("Material"),
                Tr::tr("A whole text kept outside the window under an id such as S-01, which a pointer names.")};
    case Term::Pinning:
        return {Tr::tr("Pinning"), Tr::tr("Keeping a block in the window, whatever the strategy would do with it.")};
    case Term::EvidenceCard:
        return {Tr::tr("Evidence card"),
                Tr::tr("A claim with its quote, its source and its limits. Unlike a summary, it can be checked.")};
    case Term::RoundTrip:
        return {Tr::tr("Round trip"),
                Tr::tr("One more call, made to fetch something. It takes time, and sends the whole window again.")};
    case Term::Subagent:
        return {Tr::tr("Subagent"), Tr::tr("An agent that reads in a window of its own and hands back a short report. "
                                           "It keeps its parent's window small, but does not lower the total.")};
    case Term::HandBackRatio:
        return {Tr::tr("Read to handed back"),
                Tr::tr("A ratio such as 14:1 says that a subagent read 14 tokens for each one in its report.")};
    case Term::SideCall:
        return {Tr::tr("Side call"), Tr::tr("A call outside the conversation, such as for a title or a summary.")};
    case Term::Stale:
        return {
            Tr::tr("Stale"),
            Tr::tr(
                "The file has changed or gone since it was read, so the model sees something that is no longer true.")};
    case Term::Harness:
        return {Tr::tr("Harness"), Tr::tr("The program around a model that builds its requests and runs its tools, "
                                          "such as Claude Code or Codex.")};
    case Term::Trace:
        return {Tr::tr("Trace"), Tr::tr("The record of a run: every call, its blocks, and why each was there.")};
    case Term::Branch:
        return {
            Tr::tr("Branch"),
            Tr::tr("One way that a run went. A fork starts another from an earlier call, and both stay in the trace.")};
    case Term::Finding:
        return {Tr::tr("Finding"),
                Tr::tr("A waste or a risk that a rule found in the trace, with its evidence, its cost and a remedy.")};
    case Term::Score:
        return {Tr::tr("Score"),
                Tr::tr("How well a candidate matches the query. Scores can be compared only within one search.")};
    case Term::Interval:
        return {Tr::tr("95% interval"),
                Tr::tr("The range in which the true share probably lies. More trials make it narrower.")};
    case Term::Seed:
        return {Tr::tr("Seed"), Tr::tr("Decides the random choices. The same seed makes the same choices again.")};
    }
    return {};
}

GlossaryEntry entryOf(BlockKind kind)
{
    return {nameOf(kind), explanationOfKind(kind)};
}

GlossaryEntry entryOf(Basis basis)
{
    return {nameOf(basis), explanationOfBasis(basis)};
}

std::vector<GlossarySection> glossary()
{
    return {sectionOf(Tr::tr("First terms"), Term::Token, Term::Disclosure),
            sectionOf(Tr::tr("Figures"), Term::Window, Term::WindowLimit),
            sectionOf(Tr::tr("What a figure rests on"), Basis::Reported, Basis::Simulated),
            sectionOf(Tr::tr("Kinds of block"), BlockKind::Tools, BlockKind::Unlogged),
            sectionOf(Tr::tr("The cache"), Term::CachePrefix, Term::CacheMinimum),
            sectionOf(Tr::tr("Long runs"), Term::Offloading, Term::Stale),
            sectionOf(Tr::tr("Traces and experiments"), Term::Harness, Term::Seed)};
}

QString glossaryTip(const std::vector<GlossaryEntry>& entries)
{
    QString tip;
    for (const GlossaryEntry& entry : entries)
        tip += plainTip(entry.explanation, entry.term);
    return tip;
}

} // namespace workset
