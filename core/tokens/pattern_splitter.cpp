#include "core/tokens/splitter.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace workset {
namespace {

/// tiktoken's patterns, with `\z` for its `$`.
QByteArray patternOf(Vocabulary vocabulary)
{
    QByteArray pattern =
        vocabulary == Vocabulary::O200k
            ? R"([^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+(?i:'s|'t|'re|'ve|'m|'ll|'d)?)"
              R"(|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*(?i:'s|'t|'re|'ve|'m|'ll|'d)?)"
              R"(|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*|[\s]*[\r\n]+|[\s]+(?![^\s])|[\s]+)"
            : R"('(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?+\p{L}++|\p{N}{1,3}+| ?[^\s\p{L}\p{N}]++[\r\n]*+)"
              R"(|[\s]++\z|[\s]*[\r\n]|[\s]+(?![^\s])|[\s])";
    // There \s is Unicode's White_Space, whereas PCRE2's also takes U+180E.
    return pattern.replace(R"(\s)", R"(\t-\r\x{85}\p{Z})");
}

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

Owned<pcre2_code> compile(Vocabulary vocabulary)
{
    const QByteArray pattern = patternOf(vocabulary);
    int error = 0;
    PCRE2_SIZE offset = 0;
    Owned<pcre2_code> code(pcre2_compile(PCRE2_SPTR(pattern.constData()), PCRE2_ZERO_TERMINATED,
                                         PCRE2_UTF | PCRE2_ANCHORED, &error, &offset, nullptr),
                           pcre2_code_free);
    if (!code)
        qFatal("PCRE2 refuses the token pattern with error %d; it must be built with Unicode support", error);
    // Where the system forbids generated code this fails, and PCRE2 interprets the pattern instead.
    pcre2_jit_compile(code.get(), PCRE2_JIT_COMPLETE);
    return code;
}

template <Vocabulary vocabulary>
const pcre2_code* compiled()
{
    // Never freed, because workers may still be counting while the program exits.
    static const pcre2_code* const code = compile(vocabulary).release();
    return code;
}

struct MatchState {
    // The patterns backtrack over a run at most a few times, but a run may be longer than the default limit.
    MatchState() { pcre2_set_match_limit(context.get(), UINT32_MAX); }

    Owned<pcre2_match_data> data{pcre2_match_data_create(1, nullptr), pcre2_match_data_free};
    Owned<pcre2_match_context> context{pcre2_match_context_create(nullptr), pcre2_match_context_free};
};

} // namespace

size_t patternPieceSize(std::string_view text, Vocabulary vocabulary)
{
    thread_local const MatchState state;
    const pcre2_code* code =
        vocabulary == Vocabulary::O200k ? compiled<Vocabulary::O200k>() : compiled<Vocabulary::Cl100k>();
    const int status = pcre2_match(code, PCRE2_SPTR(text.data()), text.size(), 0, PCRE2_NO_UTF_CHECK, state.data.get(),
                                   state.context.get());
    // Every character starts a match, so only a run of gigabytes can fail, by the limit. It is then one piece.
    return status > 0 ? pcre2_get_ovector_pointer(state.data.get())[1] : text.size();
}

} // namespace workset
