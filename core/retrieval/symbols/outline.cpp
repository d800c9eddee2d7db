#include "core/retrieval/symbols/outline.h"

#include "core/retrieval/symbols/tags.h"

namespace workset {

std::vector<OutlineItem> outlineOfSource(const QString& path, const QByteArray& text)
{
    const SourceLanguage* language = sourceLanguageOf(path);
    const std::optional<SourceTags> tags = language ? tagsOfSource(*language, text) : std::nullopt;
    if (!tags)
        return {};
    std::vector<OutlineItem> outline;
    for (const SourceDefinition& definition : tags->definitions) {
        if (definition.role != TagRole::Declaration)
            outline.push_back({QString::fromUtf8(definition.name), definition.firstLine, definition.lastLine,
                               tags->depthOf(definition)});
    }
    return outline;
}

} // namespace workset
