#include "core/tokens/splitter.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

namespace workset {
namespace {

// tiktoken knows Unicode 16, and the PCRE2 of Debian 12 only Unicode 14. These code points came in between.
constexpr const char* newUppercase = "1C89 A7CB-A7CC A7DA A7DC 10D50-10D65";
constexpr const char* newLowercase = "1C8A A7CD A7DB 10D70-10D85 1DF25-1DF2A";
constexpr const char* newCaseless =
    "105C0-105F3 10D4A-10D4F 10D6F 10EC2-10EC4 1123F-11240 11380-11389 1138B 1138E 11390-113B5 113B7 113D1 113D3 "
    "11BC0-11BE0 11F02 11F04-11F10 11F12-11F33 1342F 13441-13446 13460-143FA 16100-1611D 16D40-16D6C 18CFF 1B132 "
    "1B155 1E030-1E06D 1E4D0-1E4EB 1E5D0-1E5ED 1E5F0 2B739 2EBF0-2EE5D 31350-323AF";
constexpr const char* newMarks =
    "897 CF3 ECE 10D69-10D6D 10EFC-10EFF 11241 113B8-113C0 113C2 113C5 113C7-113CA 113CC-113D0 113D2 113E1-113E2 "
    "11F00-11F01 11F03 11F34-11F3A 11F3E-11F42 11F5A 13440 13447-13455 1611E-1612F 1E08F 1E4EC-1E4EF 1E5EE-1E5EF";
constexpr const char* newNumbers =
    "10D40-10D49 116D0-116E3 11BF0-11BF9 11F50-11F59 16130-16139 16D70-16D79 1CCF0-1CCF9 1D2C0-1D2D3 1E4F0-1E4F9 "
    "1E5F1-1E5FA";

/// Adds code points to a property, wherever the pattern names it.
void widen(QByteArray& pattern, const QByteArray& property, const QByteArray& ranges)
{
    QByteArray members = property;
    for (QByteArray range : ranges.split(' '))
        members += R"(\x{)" + range.replace("-", R"(}-\x{)") + '}';
    pattern.replace(property, members);
}

/// tiktoken's patterns, with `\z` for its `$`, and every class in brackets so that it can be widened.
QByteArray patternOf(Vocabulary vocabulary)
{
    QByteArray pattern =
        vocabulary == Vocabulary::O200k
            ? R"([^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]*[\p{Ll}\p{Lm}\p{Lo}\p{M}]+(?i:'s|'t|'re|'ve|'m|'ll|'d)?)"
              R"(|[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]+[\p{Ll}\p{Lm}\p{Lo}\p{M}]*(?i:'s|'t|'re|'ve|'m|'ll|'d)?)"
              R"(|[\p{N}]{1,3}| ?[^\s\p{L}\p{N}]+[\r\n/]*|[\s]*[\r\n]+|[\s]+(?![^\s])|[\s]+)"
            : R"('(?i:[sdmt]|ll|ve|re)|[^\r\n\p{L}\p{N}]?+[\p{L}]++|[\p{N}]{1,3}+| ?[^\s\p{L}\p{N}]++[\r\n]*+)"
              R"(|[\s]++\z|[\s]*[\r\n]|[\s]+(?![^\s])|[\s])";
    widen(pattern, R"(\p{Lu})", newUppercase);
    widen(pattern, R"(\p{Ll})", newLowercase);
    widen(pattern, R"(\p{Lo})", newCaseless);
    widen(pattern, R"(\p{L})", QByteArrayList{newUppercase, newLowercase, newCaseless}.join(' '));
    widen(pattern, R"(\p{M})", newMarks);
    widen(pattern, R"(\p{N})", newNumbers);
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
