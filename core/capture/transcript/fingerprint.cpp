#include "core/capture/transcript/fingerprint.h"

#include "core/base/json.h"

namespace workset {
namespace {

QByteArray longestTextIn(const Json& value)
{
    QByteArray longest = value.utf8();
    const auto consider = [&](const Json& inner) {
        if (QByteArray text = longestTextIn(inner); text.size() > longest.size())
            longest = std::move(text);
    };
    std::ranges::for_each(value.items(), consider);
    for (const auto& [key, member] : value.members())
        consider(member);
    return longest;
}

} // namespace

Fingerprint::Fingerprint(QByteArrayView text) : m_weight(text.size())
{
    constexpr qsizetype shortest = 16;
    constexpr qsizetype longest = 120;
    // Between characters that quoting would change.
    const auto endsPhrase = [](char c) { return uchar(c) < ' ' || QByteArrayView("\"\\<>&").contains(c); };
    std::vector<QByteArrayView> phrases;
    for (const char* at = text.begin(); at < text.end();) {
        const char* end = std::find_if(at, text.end(), endsPhrase);
        if (const QByteArrayView phrase = QByteArrayView(at, end).trimmed(); phrase.size() >= shortest)
            phrases.push_back(phrase);
        at = end == text.end() ? end : end + 1;
    }
    // A harness may keep only the end, as when a summary follows the model's notes for it.
    for (const auto first : {phrases.begin(), phrases.begin() + std::ssize(phrases) * 3 / 4}) {
        const auto best = std::ranges::max_element(first, phrases.end(), {}, &QByteArrayView::size);
        if (best != phrases.end())
            m_phrases.append(best->first(std::min(best->size(), longest)).toByteArray());
    }
}

Fingerprint Fingerprint::ofAnswer(const std::vector<Part>& reply)
{
    QByteArray text;
    for (const Part& part : reply) {
        if (part.type == PartType::ToolCall)
            return {};
        if (part.type == PartType::Content && part.content.type() != ContentType::Image)
            text += part.content.bytes() + '\n';
    }
    return Fingerprint(text);
}

Fingerprint Fingerprint::ofArguments(const Part& toolCall)
{
    const Result<Json> arguments = Json::parse(toolCall.content.bytes());
    return Fingerprint(arguments ? longestTextIn(*arguments) : toolCall.content.bytes());
}

bool Fingerprint::appearsIn(const Content& content) const
{
    return std::ranges::any_of(m_phrases, [&](const QByteArray& phrase) { return content.bytes().contains(phrase); });
}

} // namespace workset
