#include "core/lessons/lesson.h"

namespace workset {

QString ProsePattern::words() const
{
    QStringList lines;
    for (const Paragraph& paragraph : paragraphs) {
        lines.append(QString());
        for (const Piece& piece : paragraph.pieces)
            lines.last() += piece.text;
    }
    return lines.join(u' ');
}

const ProsePattern& LessonText::Part::in(Language language) const
{
    const auto found = versions.find(language);
    return (found == versions.end() ? versions.begin() : found)->second;
}

QString LessonText::words(Language language) const
{
    return parts.empty() ? QString() : parts.front().in(language).words();
}

} // namespace workset
