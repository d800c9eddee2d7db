// The part of transcriber.h that makes a whole log's trace, and counts its text meanwhile.

#include "core/capture/transcript/transcriber.h"
#include "core/tokens/tokenizer.h"

#include <QtConcurrentRun>

namespace workset {
namespace {

using ContentSet = QHash<Digest, Content>;

/// Nearly all the text that the trace will have. Only texts that are cut into several blocks are not there yet.
ContentSet contentsIn(const SessionLog& log)
{
    ContentSet contents;
    for (const LoggedMessage& logged : log.messages) {
        for (const Part& part : logged.message.parts)
            contents.insert(part.content.digest(), part.content);
    }
    return contents;
}

/// What the calls with this profile were sent and replied.
ContentSet contentsUnder(const Trace& trace, DocumentId profile)
{
    ContentSet contents;
    const auto add = [&](BlockId id) { contents.insert(trace.blocks[id].content.digest(), trace.blocks[id].content); };
    for (const Call& call : trace.calls) {
        if (call.profile == profile) {
            std::ranges::for_each(call.window.tail, add, &Slot::block);
            std::ranges::for_each(call.reply, add);
        }
    }
    return contents;
}

/// Counts on all cores, except what has an equal in `counted`.
void countRest(const ContentSet& contents, const ContentSet& counted, Vocabulary vocabulary,
               const std::stop_token& stop)
{
    for (const Content& content : contents) {
        if (const std::optional<Tokens> count = counted.value(content.digest(), content).knownCount(vocabulary))
            content.rememberCount(vocabulary, *count);
    }
    countAll(std::vector(contents.begin(), contents.end()), vocabulary, stop);
}

} // namespace

Trace transcribe(const SessionLog& log, const ProfileLibrary& profiles, const std::stop_token& stop,
                 const Trace& earlier)
{
    ContentSet counted;
    for (const Block& block : earlier.blocks)
        counted.insert(block.content.digest(), block.content);
    // A log that was read before has too little new text to be worth a head start.
    QFuture<void> counting;
    if (counted.isEmpty() && !log.calls.empty()) {
        counted = contentsIn(log);
        const Vocabulary likeliest = profiles.forModel(log.calls.back().model, false).tokens.vocabulary;
        counting = QtConcurrent::run([&, likeliest] { countRest(counted, {}, likeliest, stop); });
    }
    Transcriber transcriber(TraceSource::Import, profiles);
    transcriber.update(log, stop);
    counting.waitForFinished();

    const Trace& trace = transcriber.trace();
    for (DocumentId document{0}; trace.documents.contains(document); ++document.value) {
        if (const Result<Profile> profile = profileOf(trace.documents[document]))
            countRest(contentsUnder(trace, document), counted, profile->tokens.vocabulary, stop);
    }
    return trace;
}

} // namespace workset
